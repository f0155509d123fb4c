import * as z from 'zod';
import { entity, fields } from '../entity';
import { expiresIn, padded, partition } from '../keys';
import { walk } from '../query';
import { record, type Slot } from '../slot';

export const FEED_DAYS = 7;

/** How many waiting gifts a ban or a new filter word reaches back to. */
export const REACH = 2_000;

const alert = fields({
  id: z.string(),
  kind: z.enum(['gift', 'replay', 'test']),
  at: z.string(),
  guestId: z.string().nullable(),
  guestName: z.string(),
  stars: z.int(),
  name: z.string(),
  anonymous: z.boolean(),
  message: z.string(),
  /** Contracts trim this from all that leaves the server. */
  senderId: z.string().optional(),
});

/** An alert before the fold has masked and numbered it. Items store it as `draft` or `drafts`. */
export const unnumberedAlert = alert.extend({
  /** The supporter whom the overlay may list by this name, once the alert has aired. */
  supporter: fields({ showId: z.string(), id: z.string() }).optional(),
});
export type UnnumberedAlert = z.infer<typeof unnumberedAlert>;

const feedAlert = alert.extend({ seq: z.int() });
export type FeedAlert = z.infer<typeof feedAlert>;

const alertLists = entity('alerts', z.array(feedAlert));

/** Alerts that have no ledger entry of their own: approvals, replays and tests. */
const cue = fields({
  kind: z.literal('cue'),
  id: z.string(),
  at: z.string(),
  drafts: z.array(unnumberedAlert),
});
export type Cue = z.infer<typeof cue>;

export const cues = entity('cue', cue);

/** One item holds a fold's alerts, under the last one's number. */
export const feedSlot = (lastSeq: number): Slot<FeedAlert[] | undefined> =>
  record(alertLists, partition('FEED'), padded(lastSeq), () => expiresIn(FEED_DAYS));

export async function* alertsAfter(seq: number): AsyncGenerator<FeedAlert> {
  for await (const item of walk(partition('FEED'), { after: padded(seq), expected: 20 })) {
    yield* alertLists.read(item).filter((alert) => alert.seq > seq);
  }
}

export async function findAlert(seq: number): Promise<FeedAlert | undefined> {
  const { value } = await walk(partition('FEED'), { after: padded(seq - 1), expected: 1 }).next();
  return value ? alertLists.read(value).find((alert) => alert.seq === seq) : undefined;
}

async function* newestFirst(
  pk: string,
  expected: number,
  beforeSeq?: number,
): AsyncGenerator<FeedAlert> {
  const before = beforeSeq === undefined ? undefined : padded(beforeSeq);
  for await (const item of walk(pk, { before, descending: true, expected })) {
    yield* alertLists
      .read(item)
      .filter((alert) => alert.seq < (beforeSeq ?? Infinity))
      .reverse();
  }
}

/** The first page holds the control room's 30 recent alerts, even if each was folded alone. */
export function latestAlerts(): AsyncGenerator<FeedAlert> {
  return newestFirst(partition('FEED'), 30);
}

/** A guest's aired messages from one fold, under the first one's number. They are kept for good. */
export const messagesSlot = (guestId: string, firstSeq: number): Slot<FeedAlert[] | undefined> =>
  record(alertLists, partition('MESSAGES', guestId), padded(firstSeq));

export function latestMessages(guestId: string, beforeSeq?: number): AsyncGenerator<FeedAlert> {
  return newestFirst(partition('MESSAGES', guestId), 20, beforeSeq);
}
