import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { conflict } from '../base/refusal';
import { guestCountSlot, listGuestProfiles, type GuestProfile } from '../store/entities/guests';
import type { Transaction } from '../store/transaction';

/** How many guests there would then be. */
export function assertRoomFor(added: number, profiles: GuestProfile[]): number {
  const count = profiles.filter((guest) => !guest.deletedAt).length + added;
  if (count <= limits.guests) return count;
  throw conflict(
    'too_many',
    `The list holds at most ${formatCount(limits.guests)} guests. Delete some first.`,
  );
}

/** Two transactions cannot both take the last place. The list is counted only when it seems full. */
export async function takeRoomFor(tx: Transaction, added: number): Promise<void> {
  const guess = ((await tx.read(guestCountSlot())).atMost ?? Infinity) + added;
  const atMost = guess <= limits.guests ? guess : assertRoomFor(added, await listGuestProfiles());
  tx.save(guestCountSlot(), { atMost });
}
