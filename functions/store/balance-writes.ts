import { FORMAT_VERSION } from './definition';
import { entrySlot, walletOwner, walletSlot, type Entry } from './entities/entries';
import type { Key } from './slot';
import type { Counts } from './entities/tallies';
import { insert, type Write } from './transaction';

/** What must hold of a wallet: that it has not changed since it was read, or that it covers a cost. */
export type WalletCheck = { version: number } | { covers: number };

function walletCondition(check?: WalletCheck): { test?: string; values?: object } {
  if (!check) return {};
  if ('covers' in check) return { test: 'stars >= :cost', values: { ':cost': check.covers } };
  if (check.version === 0) return { test: 'attribute_not_exists(pk)' };
  return { test: 'version = :seen', values: { ':seen': check.version } };
}

/** Entries of one account and, if it is a user's, the change to the wallet that goes with them. */
export function book(entries: Entry[], check?: WalletCheck): Write[] {
  const puts = entries.map((entry) => insert(entrySlot(entry.account, entry.id), entry));
  const clerkId = entries[0] && walletOwner(entries[0].account);
  if (!clerkId) return puts;

  const { test, values } = walletCondition(check);
  const update = {
    Key: walletSlot(clerkId).key,
    UpdateExpression: 'SET #format = :format ADD stars :amount, version :count',
    ConditionExpression: test,
    ExpressionAttributeNames: { '#format': 'format' },
    ExpressionAttributeValues: {
      ...values,
      ':format': FORMAT_VERSION,
      ':amount': entries.reduce((sum, { amount }) => sum + amount, 0),
      ':count': entries.length,
    },
  };
  return [...puts, { Update: update }];
}

/** Marks an entry or cue as folded, on condition that it was not, and takes it off the sweep's list. */
export function markFolded(key: Key, fold: number): Write {
  return {
    Update: {
      Key: key,
      UpdateExpression: 'SET fold = :fold REMOVE duePk, dueSk',
      ConditionExpression: 'attribute_exists(duePk)',
      ExpressionAttributeValues: { ':fold': fold },
    },
  };
}

/** Adds to a tally, and notes which fold did so. `data` describes whom it is for. */
export function addToTally(key: Key, counts: Counts, fold: number, data: object = {}): Write {
  const added = Object.entries(counts);
  const adds = added.map(([name]) => `${name} :${name}`).join(', ');
  return {
    Update: {
      Key: key,
      UpdateExpression: `SET fold = :fold, #format = :format, #data = :data${adds && ` ADD ${adds}`}`,
      ExpressionAttributeNames: { '#format': 'format', '#data': 'data' },
      ExpressionAttributeValues: {
        ...Object.fromEntries(added.map(([name, amount]) => [`:${name}`, amount])),
        ':fold': fold,
        ':format': FORMAT_VERSION,
        ':data': data,
      },
    },
  };
}
