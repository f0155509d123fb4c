type Moment = string | number | Date;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a zone's clocks read at a moment: `2026-12-25 21:30:05`, which a spreadsheet takes as a time. */
export function localTime(moment: Moment, timeZone: string): string {
  // Sweden writes dates in ISO order, and hours from 00 to 23.
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  return clock.format(new Date(moment));
}

/** The day in a zone, as `2026-12-25`. */
export function localDate(moment: Moment, timeZone: string): string {
  return localTime(moment, timeZone).slice(0, 10);
}

/** The same reading as a number, as if it were UTC, to the second. */
export function localMs(moment: Moment, timeZone: string): number {
  return Date.parse(`${localTime(moment, timeZone).replace(' ', 'T')}Z`);
}

/** Midday of a day such as `2026-12-25` in a zone, give or take that day's change of the clocks. */
export function localNoon(day: string, timeZone: string): Date {
  const utcNoonMs = Date.parse(`${day}T12:00Z`);
  const offsetMs = localMs(utcNoonMs, timeZone) - utcNoonMs;
  return new Date(utcNoonMs - offsetMs);
}

const DAY_MS = 86_400_000;

export function nextDay(day: string): string {
  return new Date(Date.parse(day) + DAY_MS).toISOString().slice(0, 10);
}

/** Of a month such as `2026-12`, or of the month that a day is in. */
export function lastDayOfMonth(month: string): string {
  return new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)), 0))
    .toISOString()
    .slice(0, 10);
}

/** A day's first moment in a zone, in UTC. Where the clocks change at midnight, that is not always 00:00. */
export function startOfDay(day: string, timeZone: string): string {
  const utcMs = Date.parse(day);
  const starts = [utcMs - DAY_MS, utcMs + DAY_MS]
    .map((nearMs) => utcMs - (localMs(nearMs, timeZone) - nearMs))
    .filter((startMs) => localDate(startMs, timeZone) >= day);
  return new Date(Math.min(...starts)).toISOString();
}
