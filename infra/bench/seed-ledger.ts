import { marshall } from '@aws-sdk/util-dynamodb';
import type { Guest } from '#shared/contracts/guests';
import { addUp } from '#functions/base/add-up';
import { idFrom } from '#functions/base/ids';
import { booksOf } from '#functions/fold/projections/books';
import { projections } from '#functions/fold/projections/index';
import { walletSlot, type Entry } from '#functions/store/entities/entries';
import { foldHeadSlot } from '#functions/store/entities/fold-head';
import { userSlot } from '#functions/store/entities/users';
import { keyText, type Key } from '#functions/store/keys';
import { entryItem } from '#functions/store/ledger-writes';
import type { Item } from '#functions/store/slot';
import { inGroups } from '#functions/store/table';
import type { Database } from '../local/dynamodb/protocol';
import { names } from '../local/environment';
import { giftTo, nth, range } from './audience';

const ENTRIES_PER_USER = 20;
const CREDIT_STARS = 1_000;
/** The reference show's pace. */
const MS_PER_ENTRY = 720;

interface Show {
  showId: string;
  guests: Guest[];
}

/** A user's first entry gives them stars, and the rest are gifts. */
function entryOf(number: number, users: number, startMs: number, { showId, guests }: Show): Entry {
  const user = number % users;
  const senderId = idFrom('user', user);
  const holder = `Demo Viewer ${user}`;
  const at = new Date(startMs + number * MS_PER_ENTRY).toISOString();
  const line = {
    id: `g${idFrom(number)}`,
    account: `user:user_${senderId}`,
    at,
    holder,
    currency: 'usd',
  } as const;
  if (number < users) return { ...line, kind: 'adjustment', amount: CREDIT_STARS, reason: 'Demo' };

  const guest = nth(guests, number);
  const { guestId, stars, message } = giftTo(guest.id, number);
  const valueMillicents = stars * 1_000;
  return {
    ...line,
    kind: 'gift',
    amount: -stars,
    feeStars: 0,
    fingerprint: idFrom('asked', number),
    held: false,
    showId,
    note: { name: holder, message, anonymous: false, typedName: false, senderId },
    earning: { guestId, guestName: guest.name, stars, valueMillicents, supporterId: senderId },
  };
}

function profileOf({ account, holder, at }: Entry): Item {
  const clerkId = account.slice('user:'.length);
  return userSlot(clerkId).itemFor({
    clerkId,
    username: holder,
    fullName: holder,
    primaryEmailAddress: `${clerkId}@example.com`,
    emailVerified: true,
    imageUrl: null,
    role: 'viewer',
    createdAt: at,
    refreshedAt: at,
  });
}

function* itemsOf(entries: number, show: Show): Generator<Item> {
  const users = entries / ENTRIES_PER_USER;
  const startMs = Date.now() - entries * MS_PER_ENTRY;
  const totals = new Map<string, { key: Key; counts: Record<string, number | undefined> }>();
  const add = (key: Key, counts: Record<string, number | undefined>): void =>
    void totals.set(keyText(key), {
      key,
      counts: addUp(totals.get(keyText(key))?.counts ?? {}, counts),
    });
  const board = { showId: show.showId, stars: 0, leaders: [] };
  const head = foldHeadSlot().open(undefined);
  let { books } = head;

  for (const number of range(entries)) {
    const entry = entryOf(number, users, startMs, show);
    const item = entryItem(entry);
    yield { ...item, fold: 1, duePk: undefined, dueSk: undefined };
    if (number < users) yield profileOf(entry);
    add(walletSlot(entry.account.slice('user:'.length)).key, { stars: entry.amount, version: 1 });
    for (const { kind, additionsOf } of projections.flatMap(({ tallies }) => tallies ?? []))
      for (const { id, showId, counts } of additionsOf(entry))
        add(kind.slot(id, showId).key, counts);
    books = addUp(books, booksOf(entry));
    board.stars += entry.earning?.stars ?? 0;
  }
  for (const { key, counts } of totals.values()) yield { ...key, ...counts, format: 1, fold: 1 };
  yield { ...foldHeadSlot().key, format: 1, data: { ...head, fold: 1, books, board } };
}

/** Writes a folded ledger with its users, wallets and totals straight into the engine. */
export async function seedLedger(database: Database, entries: number, show: Show): Promise<void> {
  const put = (items: Item[]): Promise<unknown> => {
    const requests = items.map((item) => ({
      PutRequest: { Item: marshall(item, { removeUndefinedValues: true }) },
    }));
    return database.call('BatchWriteItem', { RequestItems: { [names.table]: requests } });
  };
  for (const group of inGroups([...itemsOf(entries, show)], 500))
    await Promise.all(inGroups(group, 25).map(put));
}
