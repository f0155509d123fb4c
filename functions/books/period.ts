import { lastDayOfMonth, localDate, nextDay, startOfDay } from '#shared/local-time';

/** Whole days on the show's clock, both included. */
export interface Period {
  from: string;
  to: string;
  timeZone: string;
}

/** A missing end is that of the present month, and a missing start that of the end's month. */
export function periodOf({ from, to }: Partial<Period>, timeZone: string): Period {
  const today = localDate(Date.now(), timeZone);
  const last = to ?? lastDayOfMonth(from && from > today ? from : today);
  return { from: from ?? `${last.slice(0, 7)}-01`, to: last, timeZone };
}

/** An entry is in the period if `start` <= its time < `end`. */
export function boundsOf({ from, to, timeZone }: Period): { start: string; end: string } {
  return { start: startOfDay(from, timeZone), end: startOfDay(nextDay(to), timeZone) };
}

export function startOfNextMonth(at: string, timeZone: string): string {
  return startOfDay(nextDay(lastDayOfMonth(localDate(at, timeZone))), timeZone);
}
