import { formatMoney } from '#shared/format-money';
import { voice } from './voice';

type Moment = string | number | Date;

/** The overlay writes every rolling total once a frame, and a formatter is slow to make. */
const countFormats = new Map<string, Intl.NumberFormat>();

export function countText(count: number): string {
  const { locale } = voice();
  const format = countFormats.get(locale) ?? new Intl.NumberFormat(locale);
  countFormats.set(locale, format);
  return format.format(count || 0);
}

export function percentText(percent: number): string {
  return (percent / 100).toLocaleString(voice().locale, { style: 'percent' });
}

/** No amount is shown before its currency is known. */
export function moneyText(cents: number, currency = voice().currency): string {
  return currency ? formatMoney(cents, currency, voice().locale) : '…';
}

/** The day of a show or a payout, which is the same for every reader. */
export function dateText(moment: Moment): string {
  const { locale, timeZone } = voice();
  return new Date(moment).toLocaleDateString(locale, { dateStyle: 'medium', timeZone });
}

/** By the reader's own clock, unless a zone is given. */
export function dateTimeText(moment: Moment, timeZone?: string): string {
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  return new Date(moment).toLocaleString(voice().locale, style);
}
