import type { Delivery } from '#shared/contracts/webhooks';
import { limits } from '#shared/limits';
import { now } from '../base/ids';
import { foldHeadSlot } from '../store/entities/fold-head';
import {
  endpointsSlot,
  firstQueued,
  logSlot,
  progressSlot,
  type Endpoint,
  type Progress,
} from '../store/entities/webhooks';
import { readAll } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { wants } from './endpoints';
import type { Answer, Message } from './post';

/** A wait up to this long is sat out. A longer one is left to the next gift, or to the sweep. */
export const SHORT_WAIT_MS = 5_000;
/** It is renewed after every try, so it covers one wait and one try, with as much again to spare. */
const LEASE_MS = 2 * (SHORT_WAIT_MS + limits.webhookTimeoutMs);

export interface Turn {
  endpoint: Endpoint;
  progress: Progress;
}

export const leaseFor = (holder: string): Progress['lease'] => ({
  holder,
  untilMs: Date.now() + LEASE_MS,
});

function isOpenTo(holder: string | undefined, { lease, notBeforeMs }: Progress): boolean {
  const isFree = !lease || lease.holder === holder || lease.untilMs < Date.now();
  return isFree && notBeforeMs <= Date.now() + SHORT_WAIT_MS;
}

/** Whether something waits for an endpoint, its time has come, and no other call is sending. */
export async function isDue(endpoint: Endpoint, holder?: string): Promise<boolean> {
  const [progress, { lastSeq }] = await readAll([progressSlot(endpoint.id), foldHeadSlot()]);
  if (!endpoint.onSince || !progress || !isOpenTo(holder, progress)) return false;
  if (wants(endpoint, 'gift.aired') && progress.cursor < lastSeq) return true;
  return (await firstQueued(endpoint.id)) !== undefined;
}

/** Undefined if the endpoint has been deleted or turned off. */
export async function readTurn(tx: Transaction, id: string): Promise<Turn | undefined> {
  const [{ endpoints }, progress] = await tx.readAll([endpointsSlot(), progressSlot(id)]);
  const endpoint = endpoints.find((each) => each.id === id);
  return endpoint?.onSince && progress ? { endpoint, progress } : undefined;
}

export function takeTurn(id: string, holder: string): Promise<Turn | undefined> {
  return atomically(async (tx) => {
    const turn = await readTurn(tx, id);
    if (!turn || !isOpenTo(holder, turn.progress)) return undefined;
    const progress = tx.save(progressSlot(id), { ...turn.progress, lease: leaseFor(holder) });
    return { ...turn, progress };
  });
}

export function endTurn(id: string, holder: string): Promise<void> {
  return atomically(async (tx) => {
    const progress = await tx.read(progressSlot(id));
    if (progress?.lease?.holder === holder) tx.save(progressSlot(id), { ...progress, lease: null });
  });
}

export function toDelivery(
  { id, type }: Message,
  { text, durationMs }: Answer,
  outcome: Delivery['outcome'],
): Delivery {
  return { id, type, at: now(), outcome, answer: text, durationMs };
}

/** Saves an endpoint's progress, with a line for its log if a try was made. */
export function saveProgress(
  tx: Transaction,
  id: string,
  progress: Progress,
  delivery?: Delivery,
): Progress {
  const number = progress.logged + (delivery ? 1 : 0);
  if (delivery) tx.add({ Put: { Item: logSlot(id, number).itemFor({ ...delivery, number }) } });
  return tx.save(progressSlot(id), { ...progress, logged: number });
}
