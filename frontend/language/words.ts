import { Children, type ReactNode } from 'react';
import type english from './catalogs/en.json';
import { fill } from './fill';
import { voice, type Voice } from './voice';

export type MessageId = keyof typeof english;
export type Values = Record<string, string | number>;
type RichValues = Record<string, ReactNode | ((inside: ReactNode) => ReactNode)>;

function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Every message may use these four. */
function starWords({ messages, starName, starsName }: Voice): Values {
  const star = starName || (messages['stars.one'] as string);
  const stars = starsName || (messages['stars.many'] as string);
  return { star, stars, Star: capitalized(star), Stars: capitalized(stars) };
}

function format(id: MessageId, values: RichValues): ReactNode[] {
  const message = voice().messages[id] ?? id;
  if (typeof message === 'string') return [message];
  return fill(message, { ...starWords(voice()), ...values }, voice().locale);
}

/** A message in the page's language. Call it while drawing, never when a module loads. */
export function t(id: MessageId, values: Values = {}): string {
  return (format(id, values) as string[]).join('');
}

/** A message with elements in it: `<b>…</b>` takes `{ b: (text) => <strong>{text}</strong> }`. */
export function rich(id: MessageId, values: RichValues): ReactNode {
  return Children.toArray(format(id, values));
}

/** "1,200 stars", in the producer's word for them. */
export function starsText(count: number): string {
  return t('stars.count', { count });
}
