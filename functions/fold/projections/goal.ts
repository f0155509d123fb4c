import type { Entry } from '../../store/entities/entries';
import type { Projection } from '../projection';

/** What an entry adds to the goal of this show. */
export function goalStarsOf({ showId, earning }: Entry, goalShowId: string | null): number {
  return showId === goalShowId ? (earning?.stars ?? 0) : 0;
}

/** The live show's total. A new show gets an empty board. */
export const goal: Projection = {
  writes: () => [],
  start:
    () =>
    ({ entries, head, lineup: { show } }) => {
      if (show && show.id !== head.board.showId)
        head.board = { showId: show.id, stars: 0, leaders: [] };
      for (const entry of entries) head.board.stars += goalStarsOf(entry, head.board.showId);
    },
};
