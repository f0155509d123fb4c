import {
  backlogSlot,
  listBacklogs,
  rowsOf,
  type Backlog,
} from '../store/entities/supporter-backlog';
import { supporterTallies } from '../store/entities/tallies';
import { addToTally } from '../store/fold-writes';
import { commit, ConditionFailed, insert, type Write } from '../store/transaction';

// The fold's transactions follow one another, so its pace is how many gifts fit in one. A write for
// each sender would halve that. In a rush a batch therefore stores them all as one item, its
// backlog, and a second transaction moves that to the tallies while the next batch commits.

export function tallyWrites({ foldNumber, changes }: Backlog): Write[] {
  return changes.map(({ id, showId, stars, named }) => {
    const { key } = supporterTallies.slot(id, showId);
    return addToTally(supporterTallies, key, { stars }, foldNumber, { supporter: named });
  });
}

export function backlogWrite({ foldNumber, changes }: Backlog): Write {
  return insert(backlogSlot(foldNumber), rowsOf(changes));
}

/** Adds it to the tallies exactly once, whoever tries: the same transaction deletes it. */
export async function clearBacklog(backlog: Backlog): Promise<void> {
  const Key = backlogSlot(backlog.foldNumber).key;
  try {
    await commit([
      { Delete: { Key, ConditionExpression: 'attribute_exists(pk)' } },
      ...tallyWrites(backlog),
    ]);
  } catch (error) {
    if (!(error instanceof ConditionFailed)) throw error;
  }
}

/** In order, so that a tally holds every fold up to the last that wrote it. */
export async function clearBacklogs(): Promise<void> {
  for (const backlog of await listBacklogs()) await clearBacklog(backlog);
}
