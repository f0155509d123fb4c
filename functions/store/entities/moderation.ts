import * as z from 'zod';
import { idFrom } from '../../base/ids';
import { entity, fields } from '../entity';
import { allShards, expiresIn, partition, shardOf } from '../keys';
import { list, walkShards } from '../query';
import { record, setting, type Slot } from '../slot';
import { unnumberedAlert } from './feed';

const matches = z.array(fields({ start: z.int(), end: z.int() }));

/** A gift's alert, waiting for a moderator. */
const pending = fields({
  /** Sorts by time. */
  id: z.string(),
  draft: unnumberedAlert,
  typedName: z.boolean(),
  /** No moderator had approved this name for this sender. */
  newName: z.boolean().optional(),
  /** How many of its stars an admin has taken back or voided while it waited. */
  takenBackStars: z.int().optional(),
  /** What the filter with this stamp found. */
  found: fields({ stamp: z.string(), name: matches, message: matches }).optional(),
});
export type Pending = z.infer<typeof pending>;

const pendingGifts = entity('pending gift', pending);

export const pendingSlot = (id: string): Slot<Pending | undefined> =>
  record(pendingGifts, shardOf('PENDING', id), id);

/** Oldest first, or only those after an id. */
export async function* walkPending(after?: string): AsyncGenerator<Pending> {
  for await (const item of walkShards(allShards('PENDING'), { after, expected: 50 }))
    yield pendingGifts.read(item);
}

const decision = fields({
  outcome: z.enum(['approved', 'rejected']),
  by: z.string(),
  /** It was approved, but all of its money had gone back. */
  refunded: z.boolean().optional(),
  /** So that a ban which comes second still finds whom it is for. */
  sender: fields({
    senderId: z.string().optional(),
    name: z.string(),
    anonymous: z.boolean(),
  }).optional(),
});
export type Decision = z.infer<typeof decision>;

const decisions = entity('decision', decision);

/** Lets a moderator who comes second learn who was first. */
export const decisionSlot = (pendingId: string): Slot<Decision | undefined> =>
  record(decisions, partition('DECISION', pendingId), 'DECISION', () => expiresIn(7));

const ban = fields({
  id: z.string(),
  senderId: z.string(),
  name: z.string(),
  at: z.string(),
  by: z.string(),
  /**
   * `sender` is made from a named gift, `anonymous` from an anonymous one, and `everything` is the
   * latter once widened. Without it, a ban from an anonymous gift also bars later named ones.
   */
  holds: z.enum(['sender', 'anonymous', 'everything']).optional(),
});
export type StoredBan = z.infer<typeof ban>;

export const bansSlot = setting('bans', fields({ bans: z.array(ban), mark: z.string() }), {
  bans: [],
  mark: '',
});

/**
 * Saved with every ban. The fold commits alerts on condition that this has not changed: a check
 * costs by the size of its item, and the list of bans may be large.
 */
export const banMarkSlot = setting('ban-mark', fields({ mark: z.string() }), { mark: '' });

/** The numbers of alerts that staff took off the air, in order. Unlike the controls, it outlasts a clear. */
export const withdrawnSlot = setting(
  'withdrawn',
  fields({ ranges: z.array(z.tuple([z.int(), z.int()])) }),
  { ranges: [] },
);

/** The message on screen. Its words stay in the feed. */
export const pinSlot = setting(
  'pin',
  fields({ pin: fields({ seq: z.int(), showId: z.string() }).nullable() }),
  { pin: null },
);

/** Holds when it was approved. */
const approvedNames = entity('approved name', z.string());

/** A name that a moderator has let one sender use. Its key holds neither. */
export const approvedNameSlot = (of: {
  senderId?: string;
  name: string;
}): Slot<string | undefined> =>
  record(approvedNames, partition('NAME', idFrom(of.senderId, of.name)), 'NAME', () =>
    expiresIn(365),
  );

/** Holds the alert's id. */
const readMarks = entity('read mark', z.string());

export const readMarkSlot = (showId: string, alertId: string): Slot<string | undefined> =>
  record(readMarks, partition('READ', showId), alertId, () => expiresIn(30));

export function listReadMarks(showId: string): Promise<string[]> {
  return list(readMarks, partition('READ', showId));
}
