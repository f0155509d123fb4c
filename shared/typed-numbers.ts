import { currencyName } from './format-money';
import { decimalsOf } from './minor-units';
import { readWhole, tidy } from './typed-digits';
import { readMoney, type AmountProblem } from './typed-money';

/** A number read from what someone typed, or the sentence that says why it could not be. */
export type Reading = { value: number; error?: undefined } | { value?: undefined; error: string };

function amountError(problem: AmountProblem, typed: string, currency: string): string {
  const whole = decimalsOf(currency) === 0;
  switch (problem) {
    case 'empty':
      return 'Enter an amount.';
    case 'negative':
      return 'The amount cannot be negative.';
    case 'unclear':
      return whole
        ? `"${tidy(typed)}" is unclear. Type only digits, such as 1000.`
        : `"${tidy(typed)}" is unclear. Use at most two decimals, such as 7.50 or 1000.`;
    default:
      return whole
        ? `Enter a whole amount in ${currencyName(currency)}, such as 500.`
        : `Enter an amount in ${currencyName(currency)}, such as 5 or 7.50.`;
  }
}

/** Reads an amount on a staff screen, where a problem is worded in English. */
export function readCents(typed: string, currency: string): Reading {
  const { value, problem } = readMoney(typed, currency);
  return problem ? { error: amountError(problem, typed, currency) } : { value };
}

/** Reads a number with up to two decimals, such as `2.9` or `7,5`, as hundredths. */
export function readHundredths(typed: string): number | undefined {
  const [, whole, fraction = ''] = /^(?=.?\d)(\d{0,9})(?:[.,](\d{0,2}))?$/.exec(tidy(typed)) ?? [];
  return whole === undefined ? undefined : Number(whole + fraction.padEnd(2, '0'));
}

/** Reads a whole number such as `250`, `1,000` or `-50`. Callers check the range. */
export function readInteger(typed: string): Reading {
  const [, sign, text = ''] = /^([+-]?)\s*(.*)$/s.exec(tidy(typed)) ?? [];
  if (text === '') return { error: 'Enter a number.' };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return { error: `"${text}" is unclear. Type a whole number without the point.` };
  }
  const value = readWhole(text.replace(/^(\d+)[.,]0{1,2}$/, '$1'));
  if (value === undefined) return { error: 'Enter a whole number, such as 100.' };
  return { value: sign === '-' ? 0 - value : value };
}
