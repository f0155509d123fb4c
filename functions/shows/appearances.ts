import type { Appearance } from '#shared/contracts/guest-history';
import type { Attempt } from '../base/attempt';
import { now } from '../base/ids';
import { activeGuest } from '../guests/guests';
import {
  appearanceSlot,
  guestSlot,
  listGuestProfiles,
  type GuestProfile,
  type StoredAppearance,
} from '../store/entities/guests';
import { once } from '../store/entities/receipts';
import type { StoredShow } from '../store/entities/shows';
import { inGroups, readAll } from '../store/table';
import { atomically, MAX_WRITES, type Transaction } from '../store/transaction';

function addAppearance(
  tx: Transaction,
  guest: GuestProfile,
  appearance: StoredAppearance,
): GuestProfile {
  tx.save(appearanceSlot(guest.id, appearance.id), appearance);
  const last = guest.lastAppearance;
  return tx.save(guestSlot(guest.id), {
    ...guest,
    appearances: guest.appearances + 1,
    lastAppearance: last && last > appearance.date ? last : appearance.date,
  });
}

/** An appearance outside any show that was run here. */
export function noteAppearance(
  attempt: Attempt,
  { guestId, date, notes }: { guestId: string; date?: string; notes: string },
): Promise<{ appearance: Appearance }> {
  return once(attempt, async (tx) => {
    const appearance = { id: attempt.id, guestId, showId: null, date: date ?? now(), notes };
    addAppearance(tx, activeGuest(await tx.read(guestSlot(guestId))), appearance);
    return { appearance: { ...appearance, stars: 0, gifts: 0 } };
  });
}

/** A guest's one appearance in a show. Once on air they are no surprise, so they are listed again. */
export function appearIn(
  tx: Transaction,
  guest: GuestProfile,
  showId: string,
  date: string,
): GuestProfile {
  const appearance = { id: showId, guestId: guest.id, showId, date, notes: '' };
  return addAppearance(tx, { ...guest, unlisted: false }, appearance);
}

/**
 * Gives each guest of a show their appearance, unless they have it. That takes two writes a guest,
 * too many for the transaction that starts a show, so it follows that one. It is safe to repeat.
 */
export async function recordAppearances({
  id,
  startedAt,
  guestIds = [],
}: StoredShow): Promise<void> {
  for (const group of inGroups(guestIds, MAX_WRITES / 2)) {
    await atomically(async (tx) => {
      const [guests, appeared] = await Promise.all([
        tx.readAll(group.map(guestSlot)),
        tx.readAll(group.map((guestId) => appearanceSlot(guestId, id))),
      ]);
      guests.forEach((guest, index) => {
        if (guest && !appeared[index]) appearIn(tx, guest, id, startedAt);
      });
    });
  }
}

/** All who appeared in a show, in the order that they joined. An older show does not list them. */
export async function guestIdsOf(show: StoredShow): Promise<string[]> {
  if (show.guestIds) return show.guestIds;
  const guests = (await listGuestProfiles()).filter(({ appearances }) => appearances > 0);
  return (await readAll(guests.map(({ id }) => appearanceSlot(id, show.id))))
    .filter((appearance) => appearance !== undefined)
    .sort((a, b) => a.date.localeCompare(b.date))
    .map(({ guestId }) => guestId);
}
