import { pendingSlot } from '../../store/entities/moderation';
import type { Projection } from '../projection';

/** The moderators' queue. */
export const pendingGifts: Projection = {
  writes: ({ pending }) => pending.map(({ id }) => `pending ${id}`),
  start:
    () =>
    ({ items, tx }) => {
      for (const each of items.flatMap(({ pending }) => pending))
        tx.save(pendingSlot(each.id), each);
    },
};
