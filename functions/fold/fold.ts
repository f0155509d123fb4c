import type { Standards } from '../air/standards';
import { addToTally, markFolded } from '../store/balance-writes';
import type { Entry } from '../store/entities/entries';
import { feedSlot, messagesSlot, type FeedAlert } from '../store/entities/feed';
import { pendingSlot } from '../store/entities/moderation';
import { lineupSlot } from '../store/entities/shows';
import type { Key } from '../store/slot';
import { getItems, keyText, readAll } from '../store/table';
import { foldHeadSlot, type Board, type Tally } from '../store/entities/tallies';
import { commitOnce, Transaction } from '../store/transaction';
import {
  laterName,
  messagedGuests,
  planFold,
  supportersOf,
  type Plan,
  type Unfolded,
} from './plan';
import { addUp, booksOf } from './sums';

/** More than the overlay shows, so that a ban or a refund leaves no gap in its list. */
const LEADERS_KEPT = 10;

export interface Folded {
  entries: Entry[];
  alerts: FeedAlert[];
  held: number;
}

/** Supporters' tallies by key, as of the head that the transaction holds. */
type Supporters = Map<string, Pick<Tally, 'stars' | 'supporter'>>;

/** Oldest first. Keys may repeat, and come in any order. */
export async function readUnfolded(keys: Key[]): Promise<Unfolded[]> {
  const items = await getItems([...new Map(keys.map((key) => [keyText(key), key])).values()]);
  return items
    .flatMap((item) =>
      item && !item.fold
        ? [{ key: { pk: item.pk, sk: item.sk }, data: item.data } as Unfolded]
        : [],
    )
    .sort((a, b) => a.data.at.localeCompare(b.data.at));
}

async function readSupporters(tx: Transaction, waiting: Unfolded[]): Promise<Supporters> {
  // The head is read first: any fold that changes these then makes the write of the head fail.
  await tx.readAll([foldHeadSlot(), lineupSlot()]);
  const tallies = await readAll(waiting.flatMap(supportersOf));
  return new Map(tallies.map((tally) => [keyText(tally.key), tally]));
}

/** Writes the plan's tallies, and returns the live show's board with its supporters' new totals. */
function addTallies(
  tx: Transaction,
  plan: Plan,
  stored: Supporters,
  fold: number,
  board: Board,
): Board {
  const changes = [...plan.tallies.values()];
  const supporters = changes.filter(({ supporter }) => supporter);
  for (const { slot, counts, supporter } of changes)
    if (!supporter) tx.add(addToTally(slot.key, counts, fold));

  const leaders = new Map(board.leaders.map((leader) => [leader.id, leader]));
  supporters.forEach(({ slot: { key }, counts, supporter }) => {
    const before = stored.get(keyText(key));
    const named = laterName(before?.supporter, supporter?.named);
    const stars = (before?.stars ?? 0) + (counts.stars ?? 0);
    stored.set(keyText(key), { stars, supporter: named });
    tx.add(addToTally(key, counts, fold, { supporter: named }));
    if (named?.aired && supporter?.showId === board.showId)
      leaders.set(key.sk, { ...named, id: key.sk, stars });
  });
  const ranked = [...leaders.values()]
    .filter(({ stars }) => stars > 0)
    .sort((a, b) => b.stars - a.stars);
  return { ...board, leaders: ranked.slice(0, LEADERS_KEPT) };
}

function addAlerts(tx: Transaction, { drafts, pending }: Plan, lastSeq: number): FeedAlert[] {
  const alerts = drafts.map(({ supporter, ...draft }, index) => ({
    ...draft,
    seq: lastSeq + 1 + index,
  }));
  if (alerts.length > 0) tx.save(feedSlot(lastSeq + alerts.length), alerts);
  for (const guestId of messagedGuests(drafts)) {
    const messages = alerts.filter(
      (alert) => alert.guestId === guestId && alert.kind === 'gift' && alert.message,
    );
    tx.save(messagesSlot(guestId, lastSeq + 1), messages);
  }
  for (const each of pending) tx.save(pendingSlot(each.id), each);
  return alerts;
}

async function applyPlan(tx: Transaction, plan: Plan, supporters: Supporters): Promise<Folded> {
  const [head, { show }] = await tx.readAll([foldHeadSlot(), lineupSlot()]);
  const fold = head.fold + 1;
  const entries = plan.folded.flatMap(({ data }) => (data.kind === 'cue' ? [] : [data]));
  tx.add(...plan.folded.map(({ key }) => markFolded(key, fold)));

  const live =
    !show || show.id === head.board.showId
      ? head.board
      : { showId: show.id, stars: 0, leaders: [] };
  const board = addTallies(tx, plan, supporters, fold, live);
  for (const { showId, earning } of entries)
    if (showId === board.showId) board.stars += earning?.stars ?? 0;

  const alerts = addAlerts(tx, plan, head.lastSeq);
  tx.save(foldHeadSlot(), {
    fold,
    lastSeq: head.lastSeq + alerts.length,
    lastTestSeq: alerts.findLast(({ kind }) => kind === 'test')?.seq ?? head.lastTestSeq,
    books: entries.map(booksOf).reduce<typeof head.books>(addUp, head.books),
    board,
  });
  return { entries, alerts, held: plan.pending.length };
}

/**
 * Adds entries to the totals and the feed, each exactly once, and yields what each transaction did.
 * If another fold gets in between, the transaction in hand is cancelled and this throws.
 */
export async function* fold(
  waiting: Unfolded[],
  standards: Promise<Standards>,
): AsyncGenerator<Folded> {
  let tx = new Transaction();
  const [supporters, rules] = await Promise.all([readSupporters(tx, waiting), standards]);
  while (waiting.length > 0) {
    const plan = planFold(waiting, rules);
    const folded = await applyPlan(tx, plan, supporters);
    await commitOnce(tx.writes);
    yield folded;
    waiting = waiting.slice(plan.folded.length);
    tx = tx.next();
  }
}
