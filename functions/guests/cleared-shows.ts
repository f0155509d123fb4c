import { averageShare, negated, owedMillicents, plus, total, type Holding } from '#shared/owed';
import { MILLICENTS_PER_CENT } from '#shared/money';
import { oldestFirst, type ShowHolding } from '#shared/payout-plan';
import { addUp } from '../base/add-up';
import type { ClearedOfShow, ClearedShows } from '../store/entities/cleared-shows';
import { listEntries, positionOf, type ClearedShow } from '../store/entities/entries';
import {
  listAppearances,
  type GuestProfile,
  type StoredAppearance,
} from '../store/entities/guests';
import { statementSlot } from '../store/entities/statements';
import { read } from '../store/table';
import { readScores } from './show-scores';

export type DatedShow = ShowHolding & { date: string };

/** Stands in where a guest has stars and no appearance. */
export const NO_SHOW: DatedShow = { ...total([]), showId: '', date: '' };

const NONE: ClearedOfShow = {
  stars: 0,
  valueMillicents: 0,
  premiumMillicents: 0,
  paidCents: 0,
  writtenOffMillicents: 0,
};

/** What a guest earned in each of these shows, oldest first. */
export async function earnedByShow(appearances: StoredAppearance[]): Promise<DatedShow[]> {
  const shows = appearances
    .flatMap(({ guestId, showId, date }) => (showId ? { guestId, showId, date } : []))
    .sort((a, b) => a.date.localeCompare(b.date));
  const scores = await readScores(shows);
  return shows.map(({ showId, date }, at) => ({ showId, date, ...total([scores[at] ?? {}]) }));
}

export function stillOpen<Earned extends Holding>(earned: Earned, cleared = NONE): Earned {
  return { ...earned, ...plus(earned, negated(cleared)) };
}

/**
 * Gives each show its part of a payment, which a write-off does not have. The parts of a payment of
 * 0 can cancel out. The cents that rounding leaves go to the last.
 */
export function withPaidCents(
  shows: ShowHolding[],
  sharePercent: number,
  amountCents: number | undefined,
): ClearedShow[] {
  let leftCents = amountCents ?? 0;
  return shows.map((show, at) => {
    const ownCents = Math.trunc(owedMillicents(show, sharePercent) / MILLICENTS_PER_CENT);
    const paidCents = at === shows.length - 1 || amountCents === undefined ? leftCents : ownCents;
    leftCents -= paidCents;
    return { showId: show.showId, ...total([show]), paidCents: paidCents || 0 };
  });
}

/** Adds what an entry cleared. With a `clearing`, the shows also note the share that it went by. */
export function addCleared(
  before: ClearedShows,
  shows: ClearedShow[],
  clearing?: { sharePercent: number; paid: boolean },
): ClearedShows {
  const byShow = { ...before.byShow };
  for (const { showId, ...show } of shows) {
    const after = addUp<ClearedOfShow>(byShow[showId] ?? NONE, show);
    if (clearing) after.sharePercent = averageShare(show, clearing.sharePercent);
    if (clearing && !clearing.paid)
      after.writtenOffMillicents += owedMillicents(show, clearing.sharePercent);
    byShow[showId] = after;
  }
  return { ...before, byShow };
}

/**
 * What was cleared of each of a guest's shows. Payouts of earlier releases name no shows, so they
 * are counted here, oldest show first, until the guest's next clearing or a migration stores that.
 */
export async function withEarlierClearings(
  guest: GuestProfile,
  stored: ClearedShows,
): Promise<ClearedShows> {
  const counted = total(Object.values(stored.byShow));
  if (counted.stars === guest.starsCleared && counted.valueMillicents === guest.clearedMillicents)
    return stored;

  const [earned, entries] = await Promise.all([
    listAppearances(guest.id).then(earnedByShow),
    listEntries(`guest:${guest.id}`),
  ]);
  let cleared = stored;
  for (const entry of entries.toReversed()) {
    const { clearing, amountCents } = entry;
    if (!clearing || clearing.shows || positionOf(entry) <= stored.earlierThrough) continue;
    const { valueMillicents } = clearing;
    const paid = entry.kind === 'payout';
    const statement = await read(
      statementSlot({ guestId: guest.id, paidAt: entry.at, id: entry.id }),
    );
    const { sharePercent } = statement ?? guest;
    const open = earned
      .filter(({ date }) => date <= entry.at)
      .map((show) => stillOpen(show, cleared.byShow[show.showId]));
    const shows = oldestFirst<ShowHolding>(open.length > 0 ? open : [NO_SHOW], {
      stars: -entry.amount,
      valueMillicents,
    });
    cleared = {
      ...addCleared(cleared, withPaidCents(shows, sharePercent, amountCents || undefined), {
        sharePercent,
        paid,
      }),
      earlierThrough: positionOf(entry),
    };
  }
  return cleared;
}
