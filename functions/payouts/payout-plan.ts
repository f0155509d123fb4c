import pMap from 'p-map';
import type { Reply } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { isOwed } from '#shared/owed';
import { readGuests, type FullGuest } from '../guests/guests';
import { openShows, readClearedShows } from '../guests/open-shows';
import type { ClearedShows } from '../store/entities/cleared-shows';
import { payeeSlot } from '../store/entities/payees';
import { lineupSlot, showSlot } from '../store/entities/shows';
import { read, readAll } from '../store/table';
import { usable } from './payees';
import { flaggedStars, riskyStars, withFlags } from './risky-stars';
import { guestsToShow } from './unsettled-guests';

type Plan = Reply<'GET /api/admin/payouts/plan'>;

async function planFor(guests: FullGuest[]): Promise<Plan> {
  const [risks, cleared, payees] = await Promise.all([
    riskyStars(),
    readClearedShows(guests),
    readAll(guests.map(({ id }) => payeeSlot(id))),
  ]);
  const rows = await pMap(
    guests,
    async (guest, at) => ({
      guest,
      shows: withFlags(risks, guest.id, await openShows(guest, cleared[at] as ClearedShows)),
      ...flaggedStars(risks, guest),
      account: usable(payees[at]),
    }),
    { concurrency: 8 },
  );
  const showIds = new Set(rows.flatMap(({ shows }) => shows.flatMap(({ showId }) => showId || [])));
  const shows = await readAll([...showIds].map(showSlot));
  return { guests: rows, shows: shows.filter((show) => show !== undefined) };
}

/** What one guest is owed, show by show. */
export async function guestsPlan(guestId: string): Promise<Plan> {
  return planFor(await readGuests([guestId], await read(lineupSlot())));
}

/** The same for the guests who are owed, a part at a time in the order of their ids. */
export async function payoutPlan(after = ''): Promise<Plan> {
  const owed = (await guestsToShow()).guests
    .filter((guest) => isOwed(guest.owed, guest.sharePercent) && guest.id > after)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const part = owed.slice(0, limits.pageSize);
  return {
    ...(await planFor(part)),
    resume: owed.length > part.length ? part.at(-1)?.id : undefined,
  };
}
