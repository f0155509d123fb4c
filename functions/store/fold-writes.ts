import { reachedLists, reachedSlot, type Reached } from './entities/contest-tallies';
import { foldHeadSlot, type FoldHead } from './entities/fold-head';
import type { Key } from './keys';
import type { Slot } from './slot';
import type { TallyKind } from './tally';
import type { Bundle, BundledTallyKind } from './tally-bundle';
import type { Transaction, Write } from './transaction';

// The only writes of marks, tallies and the head. Only `fold/` may import them.

/** Marks an entry or cue as folded, on condition that it was not, and takes it off the sweep's list. */
export function markFolded(key: Key, foldNumber: number): Write {
  return {
    Update: {
      Key: key,
      UpdateExpression: 'SET fold = :fold REMOVE duePk, dueSk',
      ConditionExpression: 'attribute_exists(duePk)',
      ExpressionAttributeValues: { ':fold': foldNumber },
    },
  };
}

/** Adds to a tally, and notes which fold did so. */
export function addToTally<Count extends string, About>(
  kind: TallyKind<Count, About>,
  key: Key,
  counts: Partial<Record<Count, number>>,
  foldNumber: number,
  about?: About,
): Write {
  const added = Object.entries(counts);
  // A count may have the name of one of DynamoDB's reserved words.
  const adds = added.map(([name]) => `#${name} :${name}`).join(', ');
  return {
    Update: {
      Key: key,
      UpdateExpression: `SET fold = :fold, #format = :format, #data = :data${adds && ` ADD ${adds}`}`,
      ExpressionAttributeNames: Object.fromEntries(
        ['format', 'data', ...Object.keys(counts)].map((name) => [`#${name}`, name]),
      ),
      ExpressionAttributeValues: {
        ...Object.fromEntries(added.map(([name, amount]) => [`:${name}`, amount])),
        ':fold': foldNumber,
        ':format': kind.version,
        ':data': about ?? {},
      },
    },
  };
}

/** Replaces all tallies of a bundle. It needs no condition of its own beside that on the head. */
export function saveBundle<Count extends string>(
  kind: BundledTallyKind<Count>,
  key: Key,
  bundle: Bundle<Count>,
  foldNumber: number,
): Write {
  return { Put: { Item: { ...key, format: kind.version, fold: foldNumber, data: bundle } } };
}

/** Replaces the list of a show's reached milestones. The head's condition covers it too. */
export function saveReached(showId: string, reached: Reached): Write {
  return { Put: { Item: { ...reachedSlot(showId).key, ...reachedLists.write(reached) } } };
}

/** Commits only if no other fold has written the head since this transaction read it. */
export function saveHead(tx: Transaction, head: FoldHead): void {
  tx.save(foldHeadSlot() as Slot<FoldHead>, head);
}
