import { lastDayOfMonth, localDate } from '#shared/local-time';
import { showLocale } from '../../base/show-locale';

/** Days on the show's clock, both included. */
export interface Days {
  from: string;
  to: string;
}

export type Span = 'month' | 'year' | 'days';

export const today = (): string => localDate(Date.now(), showLocale().timeZone);

/** The month or year that a day is in, or one so many later. */
export function around(day: string, span: 'month' | 'year', later = 0): Days {
  const year = Number(day.slice(0, 4));
  if (span === 'year') return { from: `${year + later}-01-01`, to: `${year + later}-12-31` };
  const from = new Date(Date.UTC(year, Number(day.slice(5, 7)) - 1 + later))
    .toISOString()
    .slice(0, 10);
  return { from, to: lastDayOfMonth(from) };
}

export function spanOf({ from, to }: Days): Span {
  const fits = (days: Days): boolean => days.from === from && days.to === to;
  return (['month', 'year'] as const).find((span) => fits(around(from, span))) ?? 'days';
}

const format = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });

export const formatDay = (day: string): string => format(day, { dateStyle: 'medium' });

export function nameOf(days: Days): string {
  const span = spanOf(days);
  if (span === 'year') return days.from.slice(0, 4);
  if (span === 'month') return format(days.from, { month: 'long', year: 'numeric' });
  return [...new Set([days.from, days.to])].map(formatDay).join(' to ');
}
