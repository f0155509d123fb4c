import { isSettled, plus, total } from '#shared/owed';
import { owedOf } from '../../guests/guests';
import { partsOf, type Entry } from '../../store/entities/entries';
import { guestSlot } from '../../store/entities/guests';
import { guestTallies } from '../../store/entities/tallies';
import { addToGuestTally } from '../../store/fold-writes';
import { keyText } from '../../store/keys';
import { readAll } from '../../store/table';
import type { Addition, Projection } from '../projection';
import { mergeAdditions } from '../tally-projection';

type Count = (typeof guestTallies.counts)[number];

/** A clearing adds nothing, but may settle its guest. */
function additionsOf({ kind, showId, earning, clearing, giftAt }: Entry): Addition<Count>[] {
  if (clearing) return [{ id: clearing.guestId, counts: {} }];
  if (!showId || !earning) return [];
  return partsOf(earning).map(({ guestId, ...part }) => ({
    id: guestId,
    counts: {
      ...total([part]),
      gifts: Number(kind === 'gift'),
      reversedStars: giftAt ? -part.stars : 0,
    },
  }));
}

/**
 * What each guest has earned over all shows. The same write lists the guest as unsettled, so that
 * the payouts page need not read the others. Only an entry that is no gift can take them off that
 * list, so a batch of gifts reads nothing.
 */
export const guestEarnings: Projection = {
  tallies: { kind: guestTallies, additionsOf },
  writes: ({ entry }) =>
    (entry ? additionsOf(entry) : []).map(({ id }) => keyText(guestTallies.slot(id).key)),
  async start(items) {
    const settling = items.flatMap(({ entry }) =>
      entry && entry.kind !== 'gift' ? additionsOf(entry) : [],
    );
    const ids = [...new Set(settling.map(({ id }) => id))];
    const [profiles, tallies] = await Promise.all([
      readAll(ids.map(guestSlot)),
      readAll(ids.map((id) => guestTallies.slot(id))),
    ]);
    const owed = new Map(
      profiles.flatMap((guest, at) => (guest ? [[guest.id, owedOf(guest, tallies[at])]] : [])),
    );

    return ({ entries, tx, head }) => {
      const additions = mergeAdditions(guestTallies, entries.flatMap(additionsOf));
      for (const { id, counts } of additions.values()) {
        const before = owed.get(id);
        const after = before && plus(before, counts);
        if (after) owed.set(id, after);
        tx.add(addToGuestTally(id, counts, head.fold, after && isSettled(after)));
      }
    };
  },
};
