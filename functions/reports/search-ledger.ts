import { lastDayOfMonth } from '#shared/local-time';
import { searchFor } from '#shared/text';
import { badInput } from '../base/refusal';
import { positionOf, type Entry } from '../store/entities/entries';
import { foldHeadSlot } from '../store/entities/fold-head';
import { listGuestProfiles } from '../store/entities/guests';
import type { LedgerFilters } from '../store/entities/jobs';
import { orderSlot } from '../store/entities/orders';
import { rulesSlot } from '../store/entities/settings';
import { countUnfoldedEntries } from '../store/entities/unfolded';
import { walkUsers } from '../store/entities/users';
import { read } from '../store/table';
import { candidatesFor, guestIdsIn } from './ledger-places';
import { detailsOf, typeOf } from './transactions';

/** One call walks for no longer than this, far inside the gateway's 30 s, and then hands back. */
const WALK_MS = 6_000;

/** A shorter text, such as the name Ada, turns up in ids by chance. */
const SHORTEST_ID = 6;

export type LedgerQuery = LedgerFilters & { search: string };

const DAY_OR_MONTH = /^2\d{3}-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?$/;

/** A search for `2026-12-25`, `2026-12` or an order's id is that filter, and need not read the rest. */
async function asFilters(query: LedgerQuery): Promise<LedgerQuery> {
  const { search, from = '', to = '9' } = query;
  if (DAY_OR_MONTH.test(search)) {
    const monthEnd = lastDayOfMonth(search);
    const [first, last] = search.length > 7 ? [search, search] : [`${search}-01`, monthEnd];
    if (last > monthEnd) return query;
    return { ...query, search: '', from: from > first ? from : first, to: to < last ? to : last };
  }
  const isOrder =
    !query.orderId && /^[\w-]{16,100}$/.test(search) && (await read(orderSlot(search)));
  return isOrder ? { ...query, search: '', orderId: search } : query;
}

/** Entries hold no email address, and a guest's name only as it was, so those are looked up first. */
async function textMatcher(search: string): Promise<(entry: Entry) => boolean> {
  if (!search) return () => true;
  const matches = searchFor(search);
  const accounts = new Set<string>();
  if (search.includes('@')) {
    for await (const user of walkUsers())
      if (matches(user.primaryEmailAddress)) accounts.add(`user:${user.clerkId}`);
  }
  const guests = (await listGuestProfiles()).filter(({ name }) => matches(name));
  const guestIds = new Set(guests.map(({ id }) => id));
  return (entry) =>
    accounts.has(entry.account) ||
    guestIdsIn(entry).some((id) => guestIds.has(id)) ||
    matches(entry.holder, detailsOf(entry), typeOf(entry)) ||
    (search.length >= SHORTEST_ID && matches(entry.id, entry.account.replace(/^\w+:/, '')));
}

/** Each entry that had to be read, newest first, and whether it matches. */
export async function* siftLedger(
  query: LedgerQuery,
  range: { before?: string; expected?: number } = {},
): AsyncGenerator<{ entry: Entry; matches: boolean }> {
  const [filters, { timeZone }] = await Promise.all([asFilters(query), read(rulesSlot())]);
  const { search, kind, showId, guestId } = filters;
  const hasText = await textMatcher(search);
  for await (const entry of candidatesFor(filters, { ...range, timeZone })) {
    const matches =
      (!kind || entry.kind === kind) &&
      (!showId || entry.showId === showId) &&
      (!guestId || guestIdsIn(entry).includes(guestId)) &&
      hasText(entry);
    yield { entry, matches };
  }
}

export async function countEntries(): Promise<number> {
  const [head, unfolded] = await Promise.all([read(foldHeadSlot()), countUnfoldedEntries()]);
  return head.books.entries + unfolded;
}

/**
 * Shows `visit` each matching entry, newest first, with the number of matches before it, until it
 * says to stop or time is up. `resume` is there unless the walk reached the ledger's end.
 */
export async function searchLedger(
  { resume = '0:', expected, ...query }: LedgerQuery & { resume?: string; expected?: number },
  visit: (entry: Entry, index: number) => 'stop' | undefined,
): Promise<{ matched: number; resume?: string }> {
  const [, count, before] = /^(\d{1,15}):([\w:.#-]*)$/.exec(resume) ?? [];
  if (count === undefined) throw badInput('resume must come from an earlier reply.');

  const deadline = Date.now() + WALK_MS;
  let matched = Number(count);
  for await (const { entry, matches } of siftLedger(query, { before, expected })) {
    const verdict = matches ? visit(entry, matched++) : undefined;
    if (verdict === 'stop' || Date.now() > deadline)
      return { matched, resume: `${matched}:${positionOf(entry)}` };
  }
  return { matched };
}
