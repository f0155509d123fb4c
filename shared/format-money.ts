import { centsPerUnit, decimalsOf } from './minor-units';

const moneyFormats = new Map<string, Intl.NumberFormat>();

/** Minor units as this reader writes them: `$7.50`, `7,50 €` or `¥750`. */
export function formatMoney(cents: number, currency: string, locale = 'en-US'): string {
  const decimals = decimalsOf(currency);
  const format =
    moneyFormats.get(currency + locale) ??
    new Intl.NumberFormat(locale, {
      style: 'currency',
      currency,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  moneyFormats.set(currency + locale, format);
  // Intl would write a minus before negative zero.
  return format.format(cents / centsPerUnit(currency) || 0);
}

/** In English, for one unit or many: "US dollars", "euro" or "Japanese yen". */
export function currencyName(currency: string, count = 2): string {
  const style = { style: 'currency', currency, currencyDisplay: 'name' } as const;
  const parts = new Intl.NumberFormat('en-US', {
    ...style,
    minimumFractionDigits: 0,
  }).formatToParts(count);
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}
