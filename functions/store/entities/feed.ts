import type { Alert } from '#shared/contracts/overlay';
import { now, randomId } from '../../base/ids';
import { awaitingFold, ENTRY_PREFIX } from './entries';
import { walk } from '../query';
import { expiresIn, padded, partition, record, type Slot } from '../slot';
import { insert, type Write } from '../transaction';

const FEED_DAYS = 7;

/** How many waiting gifts a ban or a new filter word reaches back to. */
export const REACH = 2_000;

/** An alert before the fold has masked and numbered it. */
export interface Draft extends Omit<Alert, 'seq'> {
  senderId?: string;
  /** The top-supporter place that this alert's name vouches for. */
  supporter?: { showId: string; id: string };
}

/** An alert as stored. Contracts trim `senderId` from all that leaves the server. */
export type FeedAlert = Alert & { senderId?: string };

/** Asks the fold to number alerts that have no ledger entry of their own: approvals, replays, tests. */
export interface Cue {
  kind: 'cue';
  id: string;
  at: string;
  drafts: Draft[];
}

export function cue(drafts: Draft[], at: string = now()): Write {
  const id = randomId();
  const slot = record<Cue>(partition('CUE', id), ENTRY_PREFIX + id, () => ({
    ...awaitingFold('cue', id, at),
    ...expiresIn(FEED_DAYS),
  }));
  return insert(slot, { kind: 'cue', id, at, drafts });
}

/** One item holds a fold's alerts, under the last one's number. */
export const feedSlot = (lastSeq: number): Slot<FeedAlert[] | undefined> =>
  record(partition('FEED'), padded(lastSeq), () => expiresIn(FEED_DAYS));

export async function* alertsAfter(seq: number): AsyncGenerator<FeedAlert> {
  for await (const item of walk(partition('FEED'), { after: padded(seq), expected: 20 })) {
    yield* (item.data as FeedAlert[]).filter((alert) => alert.seq > seq);
  }
}

export async function findAlert(seq: number): Promise<FeedAlert | undefined> {
  const { value } = await walk(partition('FEED'), { after: padded(seq - 1), expected: 1 }).next();
  return (value?.data as FeedAlert[] | undefined)?.find((alert) => alert.seq === seq);
}

async function* newestFirst(
  pk: string,
  expected: number,
  beforeSeq?: number,
): AsyncGenerator<FeedAlert> {
  const before = beforeSeq === undefined ? undefined : padded(beforeSeq);
  for await (const item of walk(pk, { before, descending: true, expected })) {
    yield* (item.data as FeedAlert[])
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
  record(partition('MESSAGES', guestId), padded(firstSeq));

export function latestMessages(guestId: string, beforeSeq?: number): AsyncGenerator<FeedAlert> {
  return newestFirst(partition('MESSAGES', guestId), 20, beforeSeq);
}
