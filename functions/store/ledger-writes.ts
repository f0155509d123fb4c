import { ticketItems } from './entities/contest-tallies';
import {
  entries,
  entrySlot,
  positionOf,
  takeBackTimeOf,
  walletOwner,
  wallets,
  walletSlot,
  type Earning,
  type Entry,
} from './entities/entries';
import { feeEntries, type FeeEntry } from './entities/fees';
import { awaitingFold } from './entities/unfolded';
import { walletLineOf } from './entities/wallet-lines';
import { shardOf } from './keys';
import { reword } from './reword';
import type { Item } from './slot';
import type { Write } from './transaction';

// The only writes of entries, fees and wallets. Only `ledger/` may import them.

/** What must hold of a wallet: that it has not changed since it was read, or that it covers a cost. */
export type WalletCheck = { version: number } | { covers: number };

function walletCondition(check?: WalletCheck): { test?: string; values?: object } {
  if (!check) return {};
  if ('covers' in check) return { test: 'stars >= :cost', values: { ':cost': check.covers } };
  if (check.version === 0) return { test: 'attribute_not_exists(pk)' };
  return { test: 'version = :seen', values: { ':seen': check.version } };
}

/** An entry as it is first stored: listed in the ledger, and waiting for the fold. */
export function entryItem(entry: Entry): Item {
  return {
    ...entrySlot(entry.account, entry.id).key,
    listPk: shardOf('LEDGER', entry.id),
    listSk: positionOf(entry),
    ...awaitingFold('entry', entry.id, entry.at),
    ...entries.write(entry),
  };
}

/** New entries of one account and, if it is a user's, the change to the wallet that goes with them. */
export function book(added: Entry[], check?: WalletCheck): Write[] {
  const puts = added.flatMap((entry): Write[] => [
    { Put: { Item: entryItem(entry), ConditionExpression: 'attribute_not_exists(pk)' } },
    ...ticketItems(entry).map((Item) => ({ Put: { Item } })),
    ...takeBackTimeOf(entry),
    ...walletLineOf(entry),
  ]);
  const clerkId = added[0] && walletOwner(added[0].account);
  if (!clerkId) return puts;

  const { test, values } = walletCondition(check);
  const update = {
    Key: walletSlot(clerkId).key,
    UpdateExpression: 'SET #format = :format ADD stars :amount, version :count',
    ConditionExpression: test,
    ExpressionAttributeNames: { '#format': 'format' },
    ExpressionAttributeValues: {
      ...values,
      ':format': wallets.version,
      ':amount': added.reduce((sum, { amount }) => sum + amount, 0),
      ':count': added.length,
    },
  };
  return [...puts, { Update: update }];
}

export function bookFee(fee: FeeEntry): Write {
  const Item = { pk: shardOf('FEES', fee.id), sk: `${fee.at}#${fee.id}`, ...feeEntries.write(fee) };
  return { Put: { Item, ConditionExpression: 'attribute_not_exists(pk)' } };
}

/** All that an erasure may change of an entry. None of it is an amount. */
export type EntryWords = Pick<Entry, 'holder' | 'by' | 'reason' | 'reference' | 'note'> &
  Pick<Earning, 'guestName' | 'supporterId'>;

export function withWords(entry: Entry, words: Partial<EntryWords>): Entry {
  const { holder, by, reason, reference, note } = { ...entry, ...words };
  const reworded = { ...entry, holder, by, reason, reference, note };
  if (!entry.earning) return reworded;
  const { guestName, supporterId } = { ...entry.earning, ...words };
  return { ...reworded, earning: { ...entry.earning, guestName, supporterId } };
}

/** Commits only if the entry is as it was read: with the same words, and folded or not. */
export function redact(item: Item, words: Partial<EntryWords>): Write {
  const { data } = entries.write(withWords(entries.read(item), words));
  const { Update: update } = reword(item, data);
  const mark = item.fold ? 'attribute_exists(fold)' : 'attribute_not_exists(fold)';
  return {
    Update: { ...update, ConditionExpression: `${update.ConditionExpression} AND ${mark}` },
  };
}
