import { localDate } from '#shared/local-time';
import { searchFor } from '#shared/text';
import { badInput } from '../base/refusal';
import { countUnfoldedEntries } from '../store/entities/unfolded';
import { positionOf, walkLedger, type Entry } from '../store/entities/entries';
import { read } from '../store/table';
import { foldHeadSlot } from '../store/entities/fold-head';
import { rulesSlot } from '../store/entities/settings';
import { walkUsers } from '../store/entities/users';
import { detailsOf, typeOf } from './transactions';

/** One call walks for no longer than this, far inside the gateway's 30 s, and then hands back. */
const WALK_MS = 6_000;

/** A search such as `2026-12-25` or `2026-12` also finds that day or month, in the show's zone. */
async function periodMatcher(search: string): Promise<(at: string) => boolean> {
  if (!/^\d{4}-\d\d(-\d\d)?$/.test(search)) return () => false;
  const { timeZone } = await read(rulesSlot());
  return (at) => localDate(at, timeZone).startsWith(search);
}

/** Entries hold no email address, so a search for one finds its users first. */
export async function entryMatcher(search: string): Promise<(entry: Entry) => boolean> {
  const matches = searchFor(search);
  if (!search) return () => true;
  const accounts = new Set<string>();
  if (search.includes('@')) {
    for await (const user of walkUsers())
      if (matches(user.primaryEmailAddress)) accounts.add(`user:${user.clerkId}`);
  }
  const isInPeriod = await periodMatcher(search);
  return (entry) =>
    isInPeriod(entry.at) ||
    accounts.has(entry.account) ||
    matches(
      entry.holder,
      detailsOf(entry),
      typeOf(entry),
      entry.id,
      entry.account.replace(/^\w+:/, ''),
    );
}

export async function countEntries(): Promise<number> {
  const [head, unfolded] = await Promise.all([read(foldHeadSlot()), countUnfoldedEntries()]);
  return head.books.entries + unfolded;
}

export interface Walk {
  search: string;
  resume?: string;
  expected?: number;
}

/**
 * Shows `visit` each matching entry, newest first, with the number of matches before it, until it
 * says to stop or time is up. `resume` is there unless the walk reached the ledger's end.
 */
export async function searchLedger(
  { search, resume = '0:', expected }: Walk,
  visit: (entry: Entry, index: number) => 'stop' | undefined,
): Promise<{ matched: number; resume?: string }> {
  const [, count, before] = /^(\d{1,15}):([\w:.#-]*)$/.exec(resume) ?? [];
  if (count === undefined) throw badInput('resume must come from an earlier reply.');

  const deadline = Date.now() + WALK_MS;
  const matches = await entryMatcher(search);
  let matched = Number(count);
  for await (const entry of walkLedger({ before, expected })) {
    const verdict = matches(entry) ? visit(entry, matched++) : undefined;
    if (verdict === 'stop' || Date.now() > deadline)
      return { matched, resume: `${matched}:${positionOf(entry)}` };
  }
  return { matched };
}
