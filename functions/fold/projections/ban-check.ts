import { banMarkSlot } from '../../store/entities/moderation';
import type { FoldItem, Projection } from '../projection';

const passedBans = ({ airs, pending }: FoldItem): boolean => airs.length + pending.length > 0;

/** A ban that is made meanwhile cancels a batch whose gifts were screened without it. */
export const banCheck: Projection = {
  writes: (item) => (passedBans(item) ? ['ban mark'] : []),
  start:
    () =>
    ({ items, tx }) => {
      if (items.some(passedBans)) tx.hold(banMarkSlot());
    },
};
