import type { Rules } from '../store/entities/settings';
import type { Lineup } from '../store/entities/shows';

const DAY_MS = 86_400_000;

export type LateShow = NonNullable<Lineup['last']> & { until: string };

/** The ended show whose guests can still be tipped, if there is one. */
export function lateShow({ show, last }: Lineup, { lateTipDays }: Rules): LateShow | undefined {
  if (show || !last || lateTipDays === 0) return undefined;
  const untilMs = Date.parse(last.endedAt) + lateTipDays * DAY_MS;
  return Date.now() < untilMs ? { ...last, until: new Date(untilMs).toISOString() } : undefined;
}
