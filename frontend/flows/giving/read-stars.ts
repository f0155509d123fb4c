import { limits } from '#shared/limits';
import { readInteger, type Reading } from '#shared/typed-numbers';
import { countText } from '../../language/figures';
import { voice } from '../../language/voice';
import { t } from '../../language/words';

/** Reads the stars of a gift. `1.000` is a thousand only to a reader who writes a thousand so. */
export function readStars(typed: string): Reading {
  const isGrouped = countText(1e6).includes('.') && /^[1-9]\d{0,2}\.\d{3}$/.test(typed.trim());
  const { value, error } = readInteger(isGrouped ? typed.replace('.', '') : typed);
  if (value === undefined)
    return { error: voice().language === 'en' ? error : t('giving.wholeNumber') };
  if (value < 1) return { error: t('giving.minimum', { count: 1 }) };
  if (value > limits.stars) return { error: t('giving.maximum', { count: limits.stars }) };
  return { value };
}
