import { formatMoney } from '#shared/format-money';
import { knownShowLocale } from '../base/show-locale';
import { conventionsOf } from './fill';
import { voice } from './voice';

type Moment = string | number | Date;

export function countText(count: number): string {
  return conventionsOf(voice().locale).numbers.format(count || 0);
}

export function percentText(percent: number): string {
  return (percent / 100).toLocaleString(voice().locale, { style: 'percent' });
}

/** No amount is shown before its currency is known. */
export function moneyText(cents: number, currency = knownShowLocale()?.currency): string {
  return currency ? formatMoney(cents, currency, voice().locale) : '…';
}

/** The day of a show or a payout, which is the same for every reader. */
export function dateText(moment: Moment): string {
  const timeZone = knownShowLocale()?.timeZone;
  return new Date(moment).toLocaleDateString(voice().locale, { dateStyle: 'medium', timeZone });
}

/** By the reader's own clock, unless a zone is given. */
export function dateTimeText(moment: Moment, timeZone?: string): string {
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  return new Date(moment).toLocaleString(voice().locale, style);
}
