import { limits } from '#shared/limits';
import { isSettled } from '#shared/owed';
import { allGuests, readGuests, type FullGuest } from '../guests/guests';
import { listGuestProfiles } from '../store/entities/guests';
import { migrationSlot } from '../store/entities/migrations';
import { lineupSlot } from '../store/entities/shows';
import { listUnsettledGuestIds, UNSETTLED_MIGRATION } from '../store/entities/tallies';
import { readAll } from '../store/table';

/**
 * The guests who matter to a payout: all of a short list, and of a long one those who are unsettled
 * or on air. So a list of thousands costs no more to read than its guests who are owed.
 */
export async function guestsToShow(): Promise<{ guests: FullGuest[]; whole: boolean }> {
  const [[lineup, migration], first] = await Promise.all([
    readAll([lineupSlot(), migrationSlot(UNSETTLED_MIGRATION)]),
    listGuestProfiles(limits.guestsListedWhole + 1),
  ]);
  if (first.length <= limits.guestsListedWhole || !migration?.finishedAt)
    return { guests: await allGuests(), whole: true };

  const ids = new Set([...(await listUnsettledGuestIds()), ...lineup.guests.map(({ id }) => id)]);
  const guests = (await readGuests([...ids], lineup))
    .filter(({ hosting, owed }) => hosting || !isSettled(owed))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return { guests, whole: false };
}
