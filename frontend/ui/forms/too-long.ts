import { countCharacters } from '#shared/text';
import { countText } from '../../language/figures';
import { t } from '../../language/words';

/** What to say of a text that is past its limit, or undefined if it fits. */
export function tooLong(text: string, maxCharacters: number): string | undefined {
  const excess = countCharacters(text) - maxCharacters;
  if (excess <= 0) return undefined;
  return t('common.tooLong', { count: excess });
}

export function counterText(text: string, maxCharacters: number): string {
  return `${countText(countCharacters(text))} / ${countText(maxCharacters)}`;
}
