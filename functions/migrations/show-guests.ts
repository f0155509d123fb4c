import { guestIdsOf } from '../shows/appearances';
import { lineupSlot, listShows, showSlot } from '../store/entities/shows';
import { atomically } from '../store/transaction';
import type { Migration } from './migration';

/** A show's guests let it be copied and, if it was the last, take late tips. */
export const showGuests: Migration = {
  id: 'show-guests',
  summary: 'Noting who was in each show',
  partition: 'SHOWS',
  migrate: ({ sk: id }) =>
    atomically(async (tx) => {
      const [show, lineup] = await tx.readAll([showSlot(id), lineupSlot()]);
      if (!show || show.guestIds) return;
      const { title, endedAt } = show;
      const guestIds = await guestIdsOf(show);
      tx.save(showSlot(id), { ...show, guestIds });
      if (!endedAt || lineup.show || lineup.last || (await listShows())[0]?.id !== id) return;
      tx.save(lineupSlot(), { ...lineup, last: { id, title, endedAt, guestIds } });
    }),
};
