import { ERASED_VIEWER, supporterMovesSlot } from '../store/entities/erasures';
import { foldHeadSlot, type FoldHead } from '../store/entities/fold-head';
import { supporterTallies, type SupporterName } from '../store/entities/tallies';
import { rankingCue } from '../store/entities/unfolded';
import { addToTally, removeTally, saveHead } from '../store/fold-writes';
import { read } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { clearBacklogs } from './supporter-writes';

// Each of these takes a fold number and rewrites the head. That cancels any fold which has read the
// old name, and is cancelled by any fold which has changed the tally since.

interface Place {
  showId: string;
  id: string;
}

/** It has not aired, so the overlay and the credits leave it out. The show's report keeps the row. */
const nameless = (senderId: string): { supporter: SupporterName } => ({
  supporter: { name: ERASED_VIEWER, senderId, aired: false },
});

async function readStanding(tx: Transaction, { showId, id }: Place) {
  const head = await tx.read(foldHeadSlot());
  await clearBacklogs();
  const tally = await read(supporterTallies.slot(id, showId));
  return { head: { ...head, fold: head.fold + 1 }, tally };
}

/** Saves the head with what this supporter now has to their name. */
function saveBoard(tx: Transaction, head: FoldHead, { showId, id }: Place, stars: number): void {
  const { board } = head;
  const leads = board.showId === showId && board.leaders.some((leader) => leader.id === id);
  if (!leads) return saveHead(tx, head);
  const leaders = board.leaders
    .map((leader) => (leader.id === id ? { ...leader, stars } : leader))
    .filter((leader) => leader.stars > 0)
    .sort((a, b) => b.stars - a.stars);
  saveHead(tx, { ...head, board: { ...board, leaders } });
  tx.add(rankingCue(true));
}

/** Takes the name off a tally that is one person's alone. Its stars stay. */
export function unnameSupporter(place: Place): Promise<void> {
  return atomically(async (tx) => {
    const { head, tally } = await readStanding(tx, place);
    tx.add(addToTally(supporterTallies, tally.key, {}, head.fold, nameless(place.id)));
    saveBoard(tx, head, place, 0);
  });
}

/** For a tally whose id was made from a name, and that holds no stars. */
export function dropEmptySupporter(place: Place): Promise<void> {
  return atomically(async (tx) => {
    const { head, tally } = await readStanding(tx, place);
    if (tally.stars !== 0) return;
    tx.add(removeTally(tally.key));
    saveBoard(tx, head, place, 0);
  });
}

/**
 * Moves one folded entry's stars to a nameless tally. It commits with that entry's new
 * `supporterId`. Namesakes share a tally, so the old one stays while it holds any stars.
 */
export async function moveSupporterStars(
  tx: Transaction,
  from: Place,
  toId: string,
  stars: number,
): Promise<void> {
  const { head, tally } = await readStanding(tx, from);
  const { count } = await tx.read(supporterMovesSlot());
  const { key } = supporterTallies.slot(toId, from.showId);
  tx.add(
    tally.stars === stars
      ? removeTally(tally.key)
      : addToTally(supporterTallies, tally.key, { stars: 0 - stars }, head.fold, tally.about),
    addToTally(supporterTallies, key, { stars }, head.fold, nameless(toId)),
  );
  tx.save(supporterMovesSlot(), { count: count + 1 });
  saveBoard(tx, head, from, tally.stars - stars);
}
