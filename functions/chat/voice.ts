import type { Content } from '#shared/contracts/appearance';
import type { Language } from '#shared/languages';
import { contentSlot, rulesSlot } from '../store/entities/settings';
import { readAll } from '../store/table';
import { WORDS, type Words } from './words';

/** How a line for a chat is worded: in the show's language, and with its name for stars. */
export interface Voice {
  words: Words;
  count(amount: number): string;
  starsText(stars: number): string;
}

export function voiceOf(language: string, { singular, plural }: Content['stars']): Voice {
  const words = WORDS[language as Language];
  const { format: count } = new Intl.NumberFormat(language);
  const [one, many] = [singular || plural || words.star, plural || singular || words.stars];
  return { words, count, starsText: (stars) => `${count(stars)} ${stars === 1 ? one : many}` };
}

export async function readVoice(): Promise<Voice> {
  const [{ language }, { stars }] = await readAll([rulesSlot(), contentSlot()], { stale: true });
  return voiceOf(language, stars);
}
