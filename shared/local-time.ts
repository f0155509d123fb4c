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
