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

/** Such as `2.9% + $0.30`. */
export function describeCardFee(
  fee: { basisPoints: number; fixedCents: number },
  currency: string,
): string {
  return `${fee.basisPoints / 100}% + ${formatMoney(fee.fixedCents, currency)}`;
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

/** One whole unit, in English and in lower case: "dollar", "euro" or "yen". */
export function unitName(currency: string): string {
  return currencyName(currency, 1).toLowerCase().replace(/.* /, '');
}

/** The name of the conversion rate: "Stars per Dollar" or "Stars per Yen". */
export function rateLabel(currency: string): string {
  return `Stars per ${unitName(currency).replace(/^./, (first) => first.toUpperCase())}`;
}
