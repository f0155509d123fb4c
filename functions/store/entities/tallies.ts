import { take, walk } from '../query';
import { allShards, partition, setting, shardOf, type Item, type Key, type Slot } from '../slot';

export const countNames = [
  'stars',
  'valueMillicents',
  'gifts',
  'feeStars',
  'payments',
  'paidCents',
  'reversedCents',
  'cardFeeCents',
] as const;

export type Counts = Partial<Record<(typeof countNames)[number], number>>;

/** Running totals that only the fold writes. A count that was never added to is 0. */
export interface Tally extends Required<Counts> {
  key: Key;
  /** The last fold that added to it. */
  fold: number;
  supporter?: SupporterName;
}

export interface SupporterName {
  /** As typed. Mask it before it goes on air. */
  name: string;
  senderId: string;
  /** An alert has carried this name, so the overlay may list it. */
  aired: boolean;
}

function openTally(key: Key, item: Item | undefined): Tally {
  const counts = Object.fromEntries(countNames.map((name) => [name, Number(item?.[name] ?? 0)]));
  const { supporter } = (item?.data ?? {}) as Pick<Tally, 'supporter'>;
  return { ...(counts as Required<Counts>), key, fold: Number(item?.fold ?? 0), supporter };
}

function tally(pk: string, sk: string): Slot<Tally> {
  return { key: { pk, sk }, open: (item) => openTally({ pk, sk }, item) };
}

export const guestTally = (guestId: string): Slot<Tally> => tally(partition('EARNED'), guestId);

export const showGuestTally = (showId: string, guestId: string): Slot<Tally> =>
  tally(partition('SHOW-GUESTS', showId), guestId);

export const minuteTally = (showId: string, at: string): Slot<Tally> =>
  tally(partition('SHOW-MINUTES', showId), `${at.slice(0, 16)}:00.000Z`);

export const supporterTally = (showId: string, supporterId: string): Slot<Tally> =>
  tally(shardOf(`SHOW-SUPPORTERS#${showId}`, supporterId), supporterId);

async function listTallies(...partitions: string[]): Promise<Tally[]> {
  const items = await Promise.all(partitions.map((pk) => take(walk(pk))));
  return items.flat().map((item) => openTally({ pk: item.pk, sk: item.sk }, item));
}

/** Each tally's sort key says whom or what it is for: a guest, a minute or a supporter. */
export function listGuestTallies(): Promise<Tally[]> {
  return listTallies(partition('EARNED'));
}

export async function listShowTallies(
  showId: string,
): Promise<Record<'guests' | 'minutes' | 'supporters', Tally[]>> {
  const [guests, minutes, supporters] = await Promise.all([
    listTallies(partition('SHOW-GUESTS', showId)),
    listTallies(partition('SHOW-MINUTES', showId)),
    listTallies(...allShards(`SHOW-SUPPORTERS#${showId}`)),
  ]);
  return { guests, minutes, supporters };
}

/** The live show's goal total and leading supporters. */
export interface Board {
  showId: string | null;
  stars: number;
  leaders: (SupporterName & { id: string; stars: number })[];
}

/** The whole ledger, summed. `walletStars` is what all wallets hold together. */
export const emptyBooks = {
  entries: 0,
  walletStars: 0,
  paidCents: 0,
  reversedCents: 0,
  cardFeeCents: 0,
  paidOutCents: 0,
};

export type Books = typeof emptyBooks;

/** Every fold rewrites this on condition that no other has, which keeps its numbers gapless. */
export interface FoldHead {
  fold: number;
  lastSeq: number;
  lastTestSeq: number;
  books: Books;
  board: Board;
}

export const foldHeadSlot = (): Slot<FoldHead> =>
  setting<FoldHead>('fold-head', {
    fold: 0,
    lastSeq: 0,
    lastTestSeq: 0,
    books: emptyBooks,
    board: { showId: null, stars: 0, leaders: [] },
  });
