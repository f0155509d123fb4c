import { isSettled } from '#shared/owed';
import { listUnsettled } from '../fold/list-unsettled';
import { withEarlierClearings } from '../guests/cleared-shows';
import { owedOf } from '../guests/guests';
import { clearedShowsSlot } from '../store/entities/cleared-shows';
import { guestSlot } from '../store/entities/guests';
import { guestTallies, UNSETTLED_MIGRATION } from '../store/entities/tallies';
import { atomically } from '../store/transaction';
import type { Migration } from './migration';

/** Lets the payouts page and a guest's own page read no more for a long history than for a short one. */
export const guestBalances: Migration = {
  id: UNSETTLED_MIGRATION,
  summary: 'Noting which guests are owed, and which shows they were paid for',
  partition: 'GUESTS',
  migrate: ({ sk: id }) =>
    atomically(async (tx) => {
      const [guest, stored, earned] = await tx.readAll([
        guestSlot(id),
        clearedShowsSlot(id),
        guestTallies.slot(id),
      ]);
      if (!guest) return;
      if (!isSettled(owedOf(guest, earned))) await listUnsettled(id);
      const cleared = await withEarlierClearings(guest, stored);
      if (cleared !== stored) tx.save(clearedShowsSlot(id), cleared);
    }),
};
