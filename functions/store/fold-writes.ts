import { reachedLists, reachedSlot, type Reached } from './entities/contest-tallies';
import { foldHeadSlot, type FoldHead } from './entities/fold-head';
import { guestTallies, unsettledGuests } from './entities/tallies';
import type { Key } from './keys';
import { stillAt } from './reword';
import type { Slot } from './slot';
import type { TallyKind } from './tally';
import type { Bundle, BundledTallyKind } from './tally-bundle';
import type { Transaction, Write } from './transaction';

// The only writes of marks, tallies and the head. Only `fold/` may import them.

/**
 * Marks an entry or cue as folded, on condition that it was not, and takes it off the sweep's list.
 * It also fails if an erasure has changed the words that were read, which raises the `version`.
 */
export function markFolded(key: Key, foldNumber: number, version?: number): Write {
  const { test, values } = stillAt(version);
  return {
    Update: {
      Key: key,
      UpdateExpression: 'SET fold = :fold REMOVE duePk, dueSk',
      ConditionExpression: `attribute_exists(duePk) AND ${test}`,
      ExpressionAttributeValues: { ...values, ':fold': foldNumber },
    },
  };
}

type Update = Extract<Write, { Update: unknown }>;

/** Adds to a tally, and notes which fold did so. */
export function addToTally<Count extends string, About>(
  kind: TallyKind<Count, About>,
  key: Key,
  counts: Partial<Record<Count, number>>,
  foldNumber: number,
  about?: About,
): Update {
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

/** It needs no condition of its own beside that on the head. */
export function removeTally(key: Key): Write {
  return { Delete: { Key: key } };
}

const LIST_AS_UNSETTLED = 'duePk = :list, dueSk = :guestId';
const unsettledValues = (guestId: string) => ({ ':list': unsettledGuests(), ':guestId': guestId });

/** Adds to a guest's tally of all time, and puts them on the list of unsettled guests or takes them off. */
export function addToGuestTally(
  guestId: string,
  counts: Partial<Record<(typeof guestTallies.counts)[number], number>>,
  foldNumber: number,
  isSettled = false,
): Write {
  const { Update: update } = addToTally(
    guestTallies,
    guestTallies.slot(guestId).key,
    counts,
    foldNumber,
  );
  const { UpdateExpression: adding, ExpressionAttributeValues: values } = update;
  if (isSettled)
    return { Update: { ...update, UpdateExpression: `${adding} REMOVE duePk, dueSk` } };
  return {
    Update: {
      ...update,
      UpdateExpression: adding.replace('SET ', `SET ${LIST_AS_UNSETTLED}, `),
      ExpressionAttributeValues: { ...values, ...unsettledValues(guestId) },
    },
  };
}

/** For a guest who has a tally. It changes no count. */
export function listAsUnsettled(guestId: string): Write {
  return {
    Update: {
      Key: guestTallies.slot(guestId).key,
      UpdateExpression: `SET ${LIST_AS_UNSETTLED}`,
      ExpressionAttributeValues: unsettledValues(guestId),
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
