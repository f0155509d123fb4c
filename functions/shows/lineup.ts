import { limits } from '#shared/limits';
import { now, timedId } from '../base/ids';
import { conflict } from '../base/refusal';
import {
  appearanceSlot,
  guestSlot,
  type GuestProfile,
  type StoredAppearance,
} from '../store/entities/guests';
import { lineupSlot, showSlot } from '../store/entities/shows';
import type { Transaction } from '../store/transaction';

export function addAppearance(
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

/** The first guest starts a show. A guest who leaves and returns still has one appearance in it. */
export async function joinShow(
  tx: Transaction,
  guest: GuestProfile,
  addedAt: string,
): Promise<GuestProfile> {
  const lineup = await tx.read(lineupSlot());
  if (lineup.guests.some(({ id }) => id === guest.id)) return guest;
  if (lineup.guests.length >= limits.guestsInShow) {
    throw conflict('show_full', `A show holds at most ${limits.guestsInShow} guests at a time.`);
  }

  const show = lineup.show ?? { id: timedId(now()), startedAt: now(), endedAt: null };
  const guests = [...lineup.guests, { id: guest.id, addedAt }];
  tx.save(lineupSlot(), {
    show,
    guests: guests.sort((a, b) => a.addedAt.localeCompare(b.addedAt)),
  });

  const [stored, appeared] = await tx.readAll([
    showSlot(show.id),
    appearanceSlot(guest.id, show.id),
  ]);
  if (appeared) {
    tx.hold(guestSlot(guest.id));
    return guest;
  }
  tx.save(showSlot(show.id), { ...show, guestNames: [...(stored?.guestNames ?? []), guest.name] });
  return addAppearance(tx, guest, {
    id: show.id,
    guestId: guest.id,
    showId: show.id,
    date: now(),
    notes: '',
  });
}

export async function leaveShow(tx: Transaction, guestId: string): Promise<void> {
  const lineup = await tx.read(lineupSlot());
  tx.save(lineupSlot(), { ...lineup, guests: lineup.guests.filter(({ id }) => id !== guestId) });
}
