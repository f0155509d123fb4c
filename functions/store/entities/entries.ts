import type { Transaction } from '#shared/contracts/ledger-line';
import { count, list, walkShards } from '../query';
import { allShards, partition, record, shardOf, type Filing, type Key, type Slot } from '../slot';

/** Whose books an entry is in: a user's wallet, a card tip, or a guest's clearings. */
export type Account = `user:${string}` | `order:${string}` | `guest:${string}`;

/** What a gift says, as it was typed. */
export interface Note {
  name: string;
  message: string;
  anonymous: boolean;
  /** The name was typed for this gift, and is not that of an account. */
  typedName: boolean;
  /** Stands for the user or device, without naming them. A ban is on this. */
  senderId: string;
}

/** A line of the ledger. It never changes once written. */
export interface Entry {
  id: string;
  account: Account;
  kind: Transaction['metadata']['kind'];
  at: string;
  /** Signed stars. In a user's account, exactly what the wallet gained. */
  amount: number;
  /** The account holder's name at the time. */
  holder: string;
  showId?: string;
  /** What a guest earned or lost, with its value frozen. */
  earning?: Earning;
  /** What a payout or write-off cleared. */
  clearing?: { guestId: string; valueMillicents: number };
  note?: Note;
  /** The alert waits for a moderator. */
  held?: boolean;
  feeStars?: number;
  orderId?: string;
  amountCents?: number;
  /** A package's name, an admin's reason, or the cause of a reversal. */
  reason?: string;
  by?: string;
  fingerprint?: string;
  /** The wallet's balance right after a gift, unless the gift raced with another change. */
  balance?: number;
}

export interface Earning {
  guestId: string;
  guestName: string;
  stars: number;
  valueMillicents: number;
  /** Whose place among the top supporters this counts toward. Never set on an anonymous gift. */
  supporterId?: string;
}

/** The stream's filter passes sort keys with this prefix to the fold. */
export const ENTRY_PREFIX = 'ENTRY#';

export function accountPartition(account: Account): string {
  return partition('ACCOUNT', account);
}

/** Keeps an entry or cue in the sweep's sight until the fold marks it. */
export function awaitingFold(kind: 'entry' | 'cue', id: string, at: string): Filing {
  return { duePk: shardOf('UNFOLDED', id), dueSk: `${kind}#${at}` };
}

/** An entry's place in the ledger's order. */
export function positionOf(entry: Entry): string {
  return `${entry.at}#${entry.id}`;
}

export const entrySlot = (account: Account, id: string): Slot<Entry | undefined> =>
  record<Entry>(accountPartition(account), ENTRY_PREFIX + id, (entry) => ({
    listPk: shardOf('LEDGER', id),
    listSk: positionOf(entry),
    ...awaitingFold('entry', id, entry.at),
  }));

/** Newest first. */
export async function listEntries(account: Account): Promise<Entry[]> {
  const entries = await list<Entry>(accountPartition(account), { prefix: ENTRY_PREFIX });
  return entries.sort((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
}

/** The whole ledger, newest first. */
export async function* walkLedger(
  range: { before?: string; expected?: number } = {},
): AsyncGenerator<Entry> {
  for await (const item of walkShards(allShards('LEDGER'), {
    ...range,
    index: 'list',
    descending: true,
  })) {
    yield item.data as Entry;
  }
}

/** Entries and cues that the fold has yet to mark, with when each was written. */
export async function* walkUnfolded(): AsyncGenerator<{ key: Key; at: string }> {
  for await (const { pk, sk, dueSk = '' } of walkShards(allShards('UNFOLDED'), { index: 'due' })) {
    yield { key: { pk, sk }, at: dueSk.slice(dueSk.indexOf('#') + 1) };
  }
}

export async function countUnfoldedEntries(): Promise<number> {
  const counts = await Promise.all(
    allShards('UNFOLDED').map((pk) => count(pk, { index: 'due', prefix: 'entry#' })),
  );
  return counts.reduce((sum, each) => sum + each);
}

export interface Wallet {
  stars: number;
  /** The number of entries in its account. */
  version: number;
}

export const walletSlot = (clerkId: string): Slot<Wallet> => ({
  key: { pk: accountPartition(`user:${clerkId}`), sk: 'WALLET' },
  open: (item) => ({ stars: Number(item?.stars ?? 0), version: item?.version ?? 0 }),
});

/** The user whose wallet an account is, if it is one. */
export function walletOwner(account: Account): string | undefined {
  return account.startsWith('user:') ? account.slice('user:'.length) : undefined;
}
