import { readFileSync } from 'node:fs';
import type { Language } from '#shared/languages';
import { compile } from '../frontend/language/catalogs-plugin';
import { changeVoice, type Voice } from '../frontend/language/voice';

/** Gives a test of a page's code the words that a page would fetch. */
export function speakInTest(language: Language, rest: Partial<Voice> = {}): void {
  const file = readFileSync(`frontend/language/catalogs/${language}.json`, 'utf8');
  const messages = Object.entries<string>(JSON.parse(file)).map(([id, text]) => [
    id,
    compile(text),
  ]);
  const names = { starName: undefined, starsName: undefined };
  changeVoice({
    language,
    locale: language,
    messages: Object.fromEntries(messages),
    ...names,
    ...rest,
  });
}
