import { addCleared } from '../guests/cleared-shows';
import { clearedShowsSlot, type ClearedShows } from '../store/entities/cleared-shows';
import type { Entry } from '../store/entities/entries';
import { guestSlot, type GuestProfile } from '../store/entities/guests';
import { book } from '../store/ledger-writes';
import type { Transaction } from '../store/transaction';

export type ClearingEntry = Entry & { clearing: Required<NonNullable<Entry['clearing']>> };

/** Commits a payout, a write-off or a return together with the guest's totals of what is cleared. */
export function bookClearing(
  tx: Transaction,
  guest: GuestProfile,
  cleared: ClearedShows,
  entry: ClearingEntry,
): GuestProfile {
  const { kind, amount, clearing } = entry;
  const paid = kind !== 'write-off';
  const terms = kind === 'payout-return' ? undefined : { ...clearing, paid };
  tx.add(...book([entry]));
  tx.save(clearedShowsSlot(guest.id), addCleared(cleared, clearing.shows, terms));
  return tx.save(guestSlot(guest.id), {
    ...guest,
    starsCleared: guest.starsCleared - amount,
    starsUsed: guest.starsUsed - (paid ? amount : 0),
    clearedMillicents: guest.clearedMillicents + clearing.valueMillicents,
    premiumMillicents: guest.premiumMillicents - clearing.premiumMillicents,
  });
}
