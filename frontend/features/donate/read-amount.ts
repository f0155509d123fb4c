import type { PublicShow } from '#shared/contracts/shows';
import { centsPerUnit } from '#shared/minor-units';
import { moneyAsTyped, readMoney } from '#shared/typed-money';
import type { Reading } from '#shared/typed-numbers';
import { moneyText } from '../../language/figures';
import { voice } from '../../language/voice';
import { t } from '../../language/words';

const PROBLEMS = {
  empty: 'tip.amountEmpty',
  negative: 'tip.amountInvalid',
  invalid: 'tip.amountInvalid',
  unclear: 'tip.amountUnclear',
  fraction: 'tip.amountWhole',
} as const;

/** As the field holds it, with no decimals on a whole amount. */
export function amountAsTyped(cents: number, currency: string): string {
  const units = cents / centsPerUnit(currency);
  return Number.isInteger(units) ? String(units) : moneyAsTyped(cents, currency, voice().locale);
}

export function readAmount(typed: string, { settings, locale: { currency } }: PublicShow): Reading {
  const { minDonationCents: min, maxDonationCents: max } = settings;
  const { value, problem } = readMoney(typed, currency, voice().locale);
  if (problem) {
    const example = moneyAsTyped(Math.min(max, 5 * min), currency, voice().locale);
    return { error: t(PROBLEMS[problem], { currency: currency.toUpperCase(), example }) };
  }
  if (value < min) return { error: t('tip.minimum', { price: moneyText(min) }) };
  if (value > max) return { error: t('tip.maximum', { price: moneyText(max) }) };
  return { value };
}
