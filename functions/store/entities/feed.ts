import * as z from 'zod';
import { recipients } from '#shared/panel';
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
  /** On a replay, the gift that it repeats. */
  giftId: z.string().optional(),
  at: z.string(),
  guestId: z.string().nullable(),
  recipient: z.enum(recipients).optional(),
  /** Who shared a gift to the whole panel, in seat order. */
  guestIds: z.array(z.string()).optional(),
  guestName: z.string(),
  /** The show that a gift belongs to, and whether it began after that had ended. */
  showId: z.string().optional(),
  late: z.boolean().optional(),
  stars: z.int(),
  name: z.string(),
  anonymous: z.boolean(),
  message: z.string(),
  /** Contracts trim this from all that leaves the server. */
  senderId: z.string().optional(),
  /** The name is not an account's own. Only staff are told. */
  typedName: z.boolean().optional(),
  /** The stamp of the filter that masked it. */
  filtered: z.string().optional(),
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
  /** A ban was lifted, so a supporter may belong among the leaders again. */
  reranks: z.boolean().optional(),
});
export type Cue = z.infer<typeof cue>;

export const cues = entity('cue', cue);

/** One item holds a fold's alerts, under the last one's number. */
export const feedSlot = (lastSeq: number): Slot<FeedAlert[] | undefined> =>
  record(alertLists, partition('FEED'), padded(lastSeq), () => expiresIn(FEED_DAYS));

export async function* alertsAfter(seq: number, expected = 20): AsyncGenerator<FeedAlert> {
  for await (const item of walk(partition('FEED'), { after: padded(seq), expected })) {
    yield* alertLists.read(item).filter((alert) => alert.seq > seq);
  }
}

export async function findAlert(seq: number): Promise<FeedAlert | undefined> {
  const { value } = await walk(partition('FEED'), { after: padded(seq - 1), expected: 1 }).next();
  return value ? alertLists.read(value).find((alert) => alert.seq === seq) : undefined;
}

/** The first page holds the control room's 30 recent alerts, even if each was folded alone. */
export async function* latestAlerts(): AsyncGenerator<FeedAlert> {
  for await (const item of walk(partition('FEED'), { descending: true, expected: 30 }))
    yield* alertLists.read(item).reverse();
}

const keptMessage = feedAlert.extend({
  /** Numbers one that never went on air. Its `seq` is then that of the last alert before it. */
  unaired: z.int().optional(),
});
export type KeptMessage = z.infer<typeof keptMessage>;

const messageLists = entity('messages', z.array(keptMessage));

/** A message's place among all, as text that sorts. */
export function placeOf({ seq, unaired }: Pick<KeptMessage, 'seq' | 'unaired'>): string {
  return unaired ? `${padded(seq)}.${padded(unaired)}` : padded(seq);
}

export const panelKeeper = (showId: string): string => `panel#${showId}`;
export const showKeeper = (showId: string): string => `show#${showId}`;

/** A guest keeps their own messages. One to the whole panel or the show is kept once, by its show. */
export function keeperOf({ guestId, recipient, showId = '' }: UnnumberedAlert): string {
  return guestId ?? (recipient === 'panel' ? panelKeeper(showId) : showKeeper(showId));
}

/** A keeper's messages from one fold, under the first one's place. They are kept for good. */
export const messagesSlot = (keeper: string, first: KeptMessage): Slot<KeptMessage[] | undefined> =>
  record(messageLists, partition('MESSAGES', keeper), placeOf(first));

/** Newest first, from before a place. */
export async function* latestMessages(
  keeper: string,
  before?: string,
): AsyncGenerator<KeptMessage> {
  const range = { before, descending: true, expected: 20 };
  for await (const item of walk(partition('MESSAGES', keeper), range)) {
    yield* messageLists
      .read(item)
      .filter((message) => !before || placeOf(message) < before)
      .reverse();
  }
}
