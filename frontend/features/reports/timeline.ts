import type { Report } from '#shared/contracts/shows';
import { localMs } from '#shared/local-time';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 1_440;
/** As many bars as stay distinct on a phone. */
const MAX_BARS = 40;
const STEPS_MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 360, 720];

export interface Period {
  startMs: number;
  stars: number;
  paidCents: number;
}

export interface Timeline {
  stepMinutes: number;
  periods: Period[];
}

function stepFor(spanMinutes: number): number {
  // Periods start on the clock, so the first and the last may be partly empty.
  const least = spanMinutes / (MAX_BARS - 1);
  return (
    STEPS_MINUTES.find((step) => step >= least) ?? Math.ceil(least / DAY_MINUTES) * DAY_MINUTES
  );
}

/**
 * Sums a report's minutes into equal periods, quiet ones included. It spans the takings and not the
 * show, since a line-up is often set hours early and End Show pressed the next day.
 */
export function groupTimeline(minutes: Report['timeline'], timeZone = 'UTC'): Timeline {
  const first = minutes[0];
  const last = minutes.at(-1);
  if (!first || !last) return { stepMinutes: 1, periods: [] };

  const firstMs = Date.parse(first.minute);
  const stepMinutes = stepFor((Date.parse(last.minute) - firstMs) / MINUTE_MS);
  const stepMs = stepMinutes * MINUTE_MS;
  const originMs = firstMs - (localMs(firstMs, timeZone) % stepMs);
  const indexOf = (minute: string) => Math.floor((Date.parse(minute) - originMs) / stepMs);

  const periods = Array.from({ length: indexOf(last.minute) + 1 }, (_, index) => ({
    startMs: originMs + index * stepMs,
    stars: 0,
    paidCents: 0,
  }));
  for (const { minute, stars, paidCents } of minutes) {
    const period = periods[indexOf(minute)];
    if (!period) throw new Error('The timeline is out of order.');
    period.stars += stars;
    period.paidCents += paidCents;
  }
  return { stepMinutes, periods };
}

/** What follows "per" in a chart's caption. */
export function describeStep(stepMinutes: number): string {
  const [count, unit] =
    stepMinutes >= DAY_MINUTES
      ? [stepMinutes / DAY_MINUTES, 'day']
      : stepMinutes >= 60
        ? [stepMinutes / 60, 'hour']
        : [stepMinutes, 'minute'];
  return count === 1 ? unit : `${count} ${unit}s`;
}
