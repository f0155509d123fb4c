import { nextDay, startOfDay } from '#shared/local-time';
import { entriesOfOrder } from '../ledger/order-entries';
import {
  listEntries,
  partsOf,
  positionOf,
  takeBackTimes,
  walkLedger,
  type Entry,
} from '../store/entities/entries';
import { listAppearances } from '../store/entities/guests';
import type { LedgerFilters } from '../store/entities/jobs';
import { orderSlot } from '../store/entities/orders';
import { lineupSlot } from '../store/entities/shows';
import { activeMinutes } from '../store/entities/tallies';
import { oldestUnfoldedAt } from '../store/entities/unfolded';
import { merge } from '../store/query';
import { read } from '../store/table';

// Where in the ledger a filter's entries can be, so that a search reads no more as the ledger grows.

const MINUTE_MS = 60_000;
/** Active minutes this close together are read as one span, which saves a query for each shard. */
const GAP_MS = 10 * MINUTE_MS;
const LONGEST_SPAN_MS = 60 * MINUTE_MS;

/** Places in the ledger's order, both left out. */
interface Span {
  after: string;
  before: string;
}

type Entries = AsyncGenerator<Entry, void>;

/** They sort before and after every place. */
const FIRST = '0';
const LAST = '9';

const iso = (ms: number): string => new Date(ms).toISOString();

export function guestIdsIn({ earning, clearing, share }: Entry): string[] {
  const own = clearing ?? share;
  return own ? [own.guestId] : earning ? partsOf(earning).map(({ guestId }) => guestId) : [];
}

/** The spans of time in which these shows have entries, newest first: a refund can come years later. */
async function* spansOf(showIds: string[], within: Span): AsyncGenerator<Span> {
  // The fold has yet to note the minutes of what it has not reached.
  const foldedBefore = (await oldestUnfoldedAt()) ?? LAST;
  if (foldedBefore !== LAST) yield { after: foldedBefore, before: LAST };

  const range = { after: within.after.slice(0, 16), before: within.before };
  const times = merge(
    showIds.flatMap((id) => [activeMinutes(id, range), takeBackTimes(id, range)]),
    (a, b) => a.at > b.at,
  );
  let open: { startMs: number; endMs: number } | undefined;
  let before = foldedBefore;
  function close({ startMs, endMs }: NonNullable<typeof open>): Span {
    const span = { after: iso(startMs), before: iso(endMs) < before ? iso(endMs) : before };
    if (span.after < before) before = span.after;
    return span;
  }
  for await (const { at } of times) {
    const startMs = Date.parse(at);
    if (open && (open.startMs - startMs > GAP_MS || open.endMs - startMs > LONGEST_SPAN_MS)) {
      yield close(open);
      open = undefined;
    }
    open = { startMs, endMs: open?.endMs ?? startMs + MINUTE_MS };
  }
  if (open) yield close(open);
}

async function* inShows(showIds: string[], within: Span, expected?: number): Entries {
  for await (const span of spansOf(showIds, within)) {
    const after = span.after > within.after ? span.after : within.after;
    const before = span.before < within.before ? span.before : within.before;
    // A guest's payouts are read from their own account, and must not come twice.
    for await (const entry of walkLedger({ after, before, expected }))
      if (!entry.account.startsWith('guest:')) yield entry;
  }
}

async function* listed(entries: Promise<Entry[]>, { after, before }: Span): Entries {
  yield* (await entries)
    .filter((entry) => after < positionOf(entry) && positionOf(entry) < before)
    .sort((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
}

/** The line-up too, as appearances are written a moment after a show starts. */
async function showIdsOf(guestId: string): Promise<string[]> {
  const [appearances, lineup] = await Promise.all([listAppearances(guestId), read(lineupSlot())]);
  const live = lineup.guests.some(({ id }) => id === guestId) ? lineup.show?.id : undefined;
  return [...new Set([live, ...appearances.map(({ showId }) => showId)].flatMap((id) => id ?? []))];
}

/** Newest first: every entry of those days that the filters can match, and some that they do not. */
export async function* candidatesFor(
  { from, to, orderId, showId, guestId }: LedgerFilters,
  { timeZone, before, expected }: { timeZone: string; before?: string; expected?: number },
): Entries {
  const end = to ? startOfDay(nextDay(to), timeZone) : LAST;
  const within = {
    after: from ? startOfDay(from, timeZone) : FIRST,
    before: before && before < end ? before : end,
  };
  if (orderId) {
    const order = await read(orderSlot(orderId));
    if (order) yield* listed(entriesOfOrder(order), within);
  } else if (showId) {
    yield* inShows([showId], within, expected);
  } else if (guestId) {
    const own = listed(listEntries(`guest:${guestId}`), within);
    const gifts = inShows(await showIdsOf(guestId), within, expected);
    yield* merge([own, gifts], (a, b) => positionOf(a) > positionOf(b));
  } else {
    yield* walkLedger({ ...within, expected });
  }
}
