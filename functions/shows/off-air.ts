import type { PublicShow } from '#shared/contracts/shows';
import { readGuests } from '../guests/guests';
import type { Rules } from '../store/entities/settings';
import { draftsSlot, type Draft, type Lineup } from '../store/entities/shows';
import { readAll } from '../store/table';
import { lateShow } from './late-tips';

/** A show that starts late stays announced for this long. After that its draft was forgotten. */
const OVERDUE_MS = 6 * 3_600_000;

/** Soonest first, then those with no start time. */
export function inStartOrder(drafts: Draft[]): Draft[] {
  const startMs = ({ startsAt }: Draft): number =>
    startsAt ? Date.parse(startsAt) : Number.MAX_SAFE_INTEGER;
  return drafts.toSorted((a, b) => startMs(a) - startMs(b));
}

async function nextShow(lineup: Lineup, options: { stale: boolean }): Promise<PublicShow['next']> {
  const [{ drafts }] = await readAll([draftsSlot()], options);
  const next = inStartOrder(drafts).find(
    ({ announced, startsAt }) =>
      announced && (!startsAt || Date.parse(startsAt) + OVERDUE_MS > Date.now()),
  );
  if (!next) return null;
  const guests = await readGuests(next.guestIds, lineup, options);
  return { ...next, guests: guests.filter(({ deletedAt, unlisted }) => !deletedAt && !unlisted) };
}

async function showForLateTips(
  lineup: Lineup,
  rules: Rules,
  options: { stale: boolean },
): Promise<PublicShow['late']> {
  const late = lateShow(lineup, rules);
  if (!late) return null;
  const guests = await readGuests(late.guestIds, lineup, { ...options, showId: late.id });
  return { ...late, guests: guests.filter(({ deletedAt }) => !deletedAt) };
}

/** What a visitor is offered between shows. A live show, when most of them come, reads none of it. */
export async function readOffAir(
  lineup: Lineup,
  rules: Rules,
  options: { stale: boolean },
): Promise<Pick<PublicShow, 'next' | 'late'>> {
  if (lineup.show) return { next: null, late: null };
  const [next, late] = await Promise.all([
    nextShow(lineup, options),
    showForLateTips(lineup, rules, options),
  ]);
  return { next, late };
}
