import * as z from 'zod';
import { entity, fields } from '../entity';
import { allShards, expiresIn, partition, shardOf, type Key } from '../keys';
import { count, walkShards } from '../query';
import { record, type Item, type ReadOnlySlot } from '../slot';
import { bundledTallyKind } from '../tally-bundle';
import { entrySlot, positionOf, type Account, type Entry } from './entries';

/** A contest's tallies share an item, with one for each guest or option that got stars. */
export const contestTallies = bundledTallyKind({
  name: 'CONTEST-STARS',
  subject: 'contest',
  counts: ['stars', 'reversedStars', 'entries'],
  bundleOf: (id) => id.slice(0, id.indexOf('/')),
});

/** The tally of `all` counts the contest's entries. */
export const contestTallyId = (contestId: string, of = 'all'): string => `${contestId}/${of}`;

export function contestIdsOf({ earning }: Entry): string[] {
  return [earning?.roundId, earning?.vote?.pollId].filter((id) => id !== undefined);
}

const TICKET_DAYS = 7;
const tickets = entity('ticket', fields({ account: z.string(), id: z.string() }));

/**
 * A ticket commits with each entry of a contest. Unlike the stream and the `due` index, tickets can
 * be read consistently, so they tell for certain whether the fold has reached every such entry.
 */
export function ticketItems(entry: Entry): Item[] {
  const { account, id } = entry;
  return contestIdsOf(entry).map((contestId) =>
    record(tickets, shardOf(`TICKETS#${contestId}`, id), positionOf(entry), () =>
      expiresIn(TICKET_DAYS),
    ).itemFor({ account, id }),
  );
}

export async function countTickets(contestId: string): Promise<number> {
  const counts = await Promise.all(allShards(`TICKETS#${contestId}`).map((pk) => count(pk)));
  return counts.reduce((sum, each) => sum + each);
}

/** The keys of a contest's entries, newest first. */
export async function* walkTickets(contestId: string): AsyncGenerator<Key> {
  for await (const item of walkShards(allShards(`TICKETS#${contestId}`), { descending: true })) {
    const { account, id } = tickets.read(item);
    yield entrySlot(account as Account, id).key;
  }
}

/** `showStars` is the show's total after the fold of that number. */
const reached = z.array(
  fields({ stars: z.int(), at: z.string(), foldNumber: z.int(), showStars: z.int() }),
);
export type Reached = z.infer<typeof reached>;

export const reachedLists = entity('reached milestones', reached);

/** A show's milestones that were reached, by their stars. Only the fold writes it. */
export const reachedSlot = (showId: string): ReadOnlySlot<Reached> => ({
  key: { pk: partition('REACHED', showId), sk: 'REACHED' },
  open: (item) => (item ? reachedLists.read(item) : []),
});
