import type { Ban } from '#shared/contracts/monitor';
import type { Draft } from './feed';
import { list, walkShards } from '../query';
import { allShards, expiresIn, partition, record, setting, shardOf, type Slot } from '../slot';

/** A gift's alert, waiting for a moderator. */
export interface Pending {
  /** Sorts by time. */
  id: string;
  draft: Draft;
  typedName: boolean;
}

export const pendingSlot = (id: string): Slot<Pending | undefined> =>
  record(shardOf('PENDING', id), id);

/** Oldest first. */
export async function* walkPending(): AsyncGenerator<Pending> {
  for await (const item of walkShards(allShards('PENDING'), { expected: 50 }))
    yield item.data as Pending;
}

export interface Decision {
  outcome: 'approved' | 'rejected';
  by: string;
}

/** Lets a moderator who comes second learn who was first. */
export const decisionSlot = (pendingId: string): Slot<Decision | undefined> =>
  record(partition('DECISION', pendingId), 'DECISION', () => expiresIn(7));

export const bansSlot = (): Slot<{ bans: (Ban & { senderId: string })[] }> =>
  setting('bans', { bans: [] });

export const readMarkSlot = (showId: string, alertId: string): Slot<string | undefined> =>
  record(partition('READ', showId), alertId, () => expiresIn(30));

export function listReadMarks(showId: string): Promise<string[]> {
  return list(partition('READ', showId));
}
