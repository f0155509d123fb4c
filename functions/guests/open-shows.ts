import { isDeepStrictEqual } from 'node:util';
import { MILLICENTS_PER_CENT } from '#shared/money';
import { averageShare, isSettled, negated, owedMillicents, plus, total } from '#shared/owed';
import type { Holding } from '#shared/owed';
import { clearedShowsSlot, type ClearedShows } from '../store/entities/cleared-shows';
import { listAppearances, type StoredAppearance } from '../store/entities/guests';
import { readAll } from '../store/table';
import {
  earnedByShow,
  NO_SHOW,
  stillOpen,
  withEarlierClearings,
  type DatedShow,
} from './cleared-shows';
import type { FullGuest } from './guests';

const SHOWS_PER_READ = 25;

/** Reads back from a guest's latest show until all that they are owed is accounted for. */
async function latestShows(
  guestId: string,
  owed: Holding,
  { byShow }: ClearedShows,
): Promise<DatedShow[]> {
  const shows: DatedShow[] = [];
  const withCleared = (show: DatedShow): DatedShow => stillOpen(show, byShow[show.showId]);
  let part: StoredAppearance[] = [];
  do {
    part = await listAppearances(guestId, part.at(-1)?.id, SHOWS_PER_READ);
    shows.push(...(await earnedByShow(part)).map(withCleared));
    if (isDeepStrictEqual(total(shows), owed)) return shows;
  } while (part.length === SHOWS_PER_READ);

  const known = new Set(shows.map(({ showId }) => showId));
  const others = Object.keys(byShow).filter((showId) => !known.has(showId));
  return [...others.map((showId) => withCleared({ ...NO_SHOW, showId })), ...shows];
}

/** The shows for which a guest is owed something, or was paid too much, oldest first. */
export async function openShows(
  { id, owed }: Pick<FullGuest, 'id' | 'owed'>,
  cleared: ClearedShows,
): Promise<DatedShow[]> {
  const shows = (await latestShows(id, owed, cleared)).sort((a, b) => a.date.localeCompare(b.date));
  // Gifts may be folded between the reading of `owed` and these. They belong to the newest show.
  const apart = plus(owed, negated(total(shows)));
  const newest = shows.pop() ?? NO_SHOW;
  return [...shows, { ...newest, ...plus(newest, apart) }].filter(
    (show) => !isSettled(show) || show.premiumMillicents !== 0,
  );
}

export async function readClearedShows(guests: FullGuest[]): Promise<ClearedShows[]> {
  const stored = await readAll(guests.map(({ id }) => clearedShowsSlot(id)));
  return Promise.all(
    guests.map((guest, at) => withEarlierClearings(guest, stored[at] as ClearedShows)),
  );
}

/** A guest's money from one show. What was cleared counts as it did then, whatever the share is now. */
export function showEarningsOf(
  guest: FullGuest,
  score: Holding,
  cleared: ClearedShows['byShow'][string] | undefined,
): { sharePercent: number; earnedCents: number; paidCents: number } {
  const { paidCents = 0, writtenOffMillicents = 0, sharePercent } = cleared ?? {};
  const open = stillOpen(score, cleared);
  const unpaidMillicents = writtenOffMillicents + owedMillicents(open, guest.sharePercent);
  const isCleared = open.valueMillicents <= 0 && sharePercent !== undefined;
  return {
    sharePercent: isCleared ? sharePercent : averageShare(open, guest.sharePercent),
    earnedCents: Math.max(0, paidCents + Math.floor(unpaidMillicents / MILLICENTS_PER_CENT)),
    paidCents,
  };
}
