import type { Holding } from '#shared/owed';
import { total } from '#shared/owed';
import { entries, partsOf } from '../store/entities/entries';
import { guestTallies } from '../store/entities/tallies';
import { walkUnfolded } from '../store/entities/unfolded';
import { partition } from '../store/keys';
import { take } from '../store/query';
import { getItems, read } from '../store/table';

/**
 * All that a guest has earned, with the gifts that were accepted and that the fold has yet to
 * count. Those are found through an index, which can lag behind a gift by a fraction of a second.
 */
export async function earnedWithUnfolded(guestId: string): Promise<Holding> {
  const keys = (await take(walkUnfolded()))
    .map(({ key }) => key)
    .filter(({ pk }) => pk.startsWith(partition('ACCOUNT', '')));
  // In this order, an entry that is folded meanwhile is counted once: its mark tells where it is.
  const tally = await read(guestTallies.slot(guestId));
  const parts = (await getItems(keys)).flatMap((item) => {
    if (!item || Number(item.fold ?? Infinity) <= tally.foldNumber) return [];
    const { earning } = entries.read(item);
    return earning ? partsOf(earning).filter((part) => part.guestId === guestId) : [];
  });
  return total([tally, ...parts]);
}
