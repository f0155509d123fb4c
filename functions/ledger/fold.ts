import { readStandards, type Standards } from '../air/standards';
import { addToTally, markFolded } from '../store/balance-writes';
import type { Entry } from '../store/entries';
import { feedSlot, messagesSlot, type FeedAlert } from '../store/feed';
import { pendingSlot } from '../store/moderation';
import { lineupSlot } from '../store/shows';
import type { Key } from '../store/slot';
import { getItems, keyText, readAll } from '../store/table';
import { foldHeadSlot, type Board } from '../store/tallies';
import { atomically, type Transaction } from '../store/transaction';
import { laterName, messagedGuests, planFold, type Plan, type Unfolded } from './fold-plan';
import { addUp, booksOf } from './sums';

/** More than the overlay shows, so that a ban or a refund leaves no gap in its list. */
const LEADERS_KEPT = 10;

export interface Folded {
  entries: Entry[];
  alerts: FeedAlert[];
  held: number;
}

async function readUnfolded(keys: Key[]): Promise<Unfolded[]> {
  const items = await getItems([...new Map(keys.map((key) => [keyText(key), key])).values()]);
  return items
    .flatMap((item) =>
      item && !item.fold
        ? [{ key: { pk: item.pk, sk: item.sk }, data: item.data } as Unfolded]
        : [],
    )
    .sort((a, b) => a.data.at.localeCompare(b.data.at));
}

/** Writes the plan's tallies, and returns the live show's board with its supporters' new totals. */
async function addTallies(tx: Transaction, plan: Plan, fold: number, board: Board): Promise<Board> {
  const changes = [...plan.tallies.values()];
  const supporters = changes.filter(({ supporter }) => supporter);
  for (const { slot, counts, supporter } of changes)
    if (!supporter) tx.add(addToTally(slot.key, counts, fold));

  // Read after the head: any fold that changes these makes this one's write of the head fail.
  const stored = await readAll(supporters.map(({ slot }) => slot));
  const leaders = new Map(board.leaders.map((leader) => [leader.id, leader]));
  supporters.forEach(({ slot: { key }, counts, supporter }, index) => {
    const named = laterName(stored[index]?.supporter, supporter?.named);
    const stars = (stored[index]?.stars ?? 0) + (counts.stars ?? 0);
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

async function applyPlan(tx: Transaction, plan: Plan): Promise<Folded> {
  const [head, { show }] = await tx.readAll([foldHeadSlot(), lineupSlot()]);
  const fold = head.fold + 1;
  const entries = plan.folded.flatMap(({ data }) => (data.kind === 'cue' ? [] : [data]));
  tx.add(...plan.folded.map(({ key }) => markFolded(key, fold)));

  const live =
    !show || show.id === head.board.showId
      ? head.board
      : { showId: show.id, stars: 0, leaders: [] };
  const board = await addTallies(tx, plan, fold, live);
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
 * Keys may repeat, come in any order, and be folded by another call at the same time.
 */
export async function* fold(
  keys: Key[],
  standards: Promise<Standards> = readStandards(),
): AsyncGenerator<Folded> {
  const [unfolded, rules] = await Promise.all([readUnfolded(keys), standards]);
  let waiting = unfolded;
  while (waiting.length > 0) {
    let plan: Plan | undefined;
    const folded = await atomically(async (tx) => {
      // A second try means that another fold got in first, perhaps with some of these entries.
      if (plan) waiting = await readUnfolded(waiting.map(({ key }) => key));
      plan = planFold(waiting, rules);
      return plan.folded.length > 0 ? applyPlan(tx, plan) : undefined;
    });
    waiting = waiting.slice(plan?.folded.length);
    if (folded) yield folded;
  }
}
