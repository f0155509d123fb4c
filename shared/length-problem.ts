import { formatCount, formatCounted } from './money';
import { countBytes, countCharacters } from './text';

/** The sentence that names the limit which a text is past, or undefined if it fits both. */
export function lengthProblem(
  label: string,
  text: string,
  maxLength: number,
  maxBytes: number,
): string | undefined {
  // Counting characters is slow, and what lies past the byte cap is refused anyway.
  if (text.length > maxLength && countCharacters(text.slice(0, maxBytes)) > maxLength) {
    return `${label} is too long: at most ${formatCounted(maxLength, 'character')}.`;
  }
  if (countBytes(text) > maxBytes) {
    return `${label} is too long: at most ${formatCount(maxBytes)} bytes. Emoji and stacked accents take many each, so remove some.`;
  }
}
