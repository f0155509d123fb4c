import { formatCount, formatCounted } from '#shared/money';
import { countCharacters } from '#shared/text';

/** What to say of a text that is past its limit, or undefined if it fits. */
export function tooLong(text: string, maxCharacters: number): string | undefined {
  const excess = countCharacters(text) - maxCharacters;
  if (excess <= 0) return undefined;
  return `Too long: remove ${formatCounted(excess, 'character')}.`;
}

export function counterText(text: string, maxCharacters: number): string {
  return `${formatCount(countCharacters(text))} / ${formatCount(maxCharacters)}`;
}
