import { centsPerUnit, decimalsOf } from './minor-units';
import { readWhole, tidy } from './typed-digits';

/**
 * `unclear` could mean two amounts, as `1.000` can. `fraction` has decimals in a currency without
 * any. `invalid` is not an amount in this currency.
 */
export type AmountProblem = 'empty' | 'negative' | 'unclear' | 'fraction' | 'invalid';

export type AmountReading =
  { value: number; problem?: undefined } | { value?: undefined; problem: AmountProblem };

const bare = (mark: string): string => tidy(mark).toLowerCase().replace(/[\s.]/g, '');

/** Whether this is the currency's code, or its sign or name to this reader or in English. */
function isMarkOf(mark: string, currency: string, locale: string): boolean {
  // Canadian English has the signs that tell one dollar from another, such as `US$`.
  const written = [locale, 'en-US', 'en-CA'].flatMap((reader) =>
    (['code', 'symbol', 'narrowSymbol', 'name'] as const).flatMap((currencyDisplay) => {
      const style = { style: 'currency', currency, currencyDisplay } as const;
      const format = new Intl.NumberFormat(reader, { ...style, minimumFractionDigits: 0 });
      return [1, 2].flatMap((count) => format.formatToParts(count));
    }),
  );
  return written
    .filter(({ type }) => type === 'currency')
    .flatMap(({ value }) => [value, value.split(' ').at(-1) ?? ''])
    .some((name) => bare(name) === mark);
}

function groupsWith(mark: string, locale: string): boolean {
  return (1e6).toLocaleString(`${new Intl.Locale(locale).baseName}-u-nu-latn`).includes(mark);
}

function readNumber(text: string, currency: string, locale: string): AmountReading {
  // Three digits behind a lone mark are thousands only to a reader who writes thousands so.
  const [, lead = '', lone, tail = ''] = /^(\d*)([.,])(\d{3,})$/.exec(text) ?? [];
  if (lone && (tail.length > 3 || !/^[1-9]/.test(lead) || !groupsWith(lone, locale))) {
    return { problem: 'unclear' };
  }

  const [, whole = text, point, fraction = ''] = /^(.*)([.,])(\d{0,2})$/.exec(text) ?? [];
  const units = whole === '' && fraction !== '' ? 0 : readWhole(whole);
  if (units === undefined || (point && whole.includes(point))) return { problem: 'invalid' };
  const hundredths = Number(fraction.padEnd(2, '0'));
  if (decimalsOf(currency) === 0 && point && fraction) {
    if (hundredths > 0) return { problem: 'fraction' };
    // `1,00` may be a thousand that lacks a zero.
    if (groupsWith(point, locale)) return { problem: 'unclear' };
  }
  return { value: units * centsPerUnit(currency) + hundredths };
}

/** Reads an amount such as `7,50 €`, `$1,000.25` or `¥1,000` as the currency's minor units. */
export function readMoney(typed: string, currency: string, locale = 'en-US'): AmountReading {
  // The point of `kr. 5` belongs to the sign. That of `kr.5` may not, so it is refused.
  const [, before = '', number = '', after = ''] =
    /^((?:\p{L}\. |[^\d.,-])*)(-?[\d.,' ]*)(.*)$/su.exec(tidy(typed)) ?? [];
  const marks = [before, after].map(bare).filter(Boolean);
  if (number.startsWith('-')) return { problem: 'negative' };
  if (/\p{L}$/u.test(before) && /^[.,]/.test(number)) return { problem: 'unclear' };
  if (!marks.every((mark) => isMarkOf(mark, currency, locale))) return { problem: 'invalid' };
  return number ? readNumber(number.trim(), currency, locale) : { problem: 'empty' };
}

/** An amount as a field holds it, with no sign or grouping: 750 is `7.50`, or `7,50` in German. */
export function moneyAsTyped(cents: number, currency: string, locale = 'en-US'): string {
  const text = (cents / centsPerUnit(currency)).toFixed(decimalsOf(currency));
  return (0.5).toLocaleString(locale).includes(',') ? text.replace('.', ',') : text;
}
