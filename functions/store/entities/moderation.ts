import * as z from 'zod';
import { entity, fields } from '../entity';
import { allShards, expiresIn, partition, shardOf } from '../keys';
import { list, walkShards } from '../query';
import { record, setting, type Slot } from '../slot';
import { unnumberedAlert } from './feed';

/** A gift's alert, waiting for a moderator. */
const pending = fields({
  /** Sorts by time. */
  id: z.string(),
  draft: unnumberedAlert,
  typedName: z.boolean(),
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

const decision = fields({ outcome: z.enum(['approved', 'rejected']), by: z.string() });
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
});

export const bansSlot = setting('bans', fields({ bans: z.array(ban) }), { bans: [] });

/** Holds the alert's id. */
const readMarks = entity('read mark', z.string());

export const readMarkSlot = (showId: string, alertId: string): Slot<string | undefined> =>
  record(readMarks, partition('READ', showId), alertId, () => expiresIn(30));

export function listReadMarks(showId: string): Promise<string[]> {
  return list(readMarks, partition('READ', showId));
}
