import { setTimeout as pause } from 'node:timers/promises';
import { wakeWebhooks } from '../services/bus';
import { endpointsSlot, queuedSlot } from '../store/entities/webhooks';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { isDiscord } from './address';
import { distributeOutbox } from './distribute';
import { turnOff } from './endpoints';
import { nextParcel, type Parcel } from './next-parcel';
import { post, type Answer } from './post';
import {
  endTurn,
  isDue,
  leaseFor,
  readTurn,
  saveProgress,
  SHORT_WAIT_MS,
  takeTurn,
  toDelivery,
  type Turn,
} from './progress';
import { planAfter } from './retry-plan';

/** After this long a call starts no new try, and hands what is left to another. */
const RUN_MS = 20_000;

/** Records a try, and gives the turn as it then stands, unless it has ended. */
function record(
  id: string,
  holder: string,
  { message, cursor, queuedId }: Parcel,
  answer?: Answer,
): Promise<Turn | undefined> {
  return atomically(async (tx) => {
    const turn = await readTurn(tx, id);
    if (turn?.progress.lease?.holder !== holder) return undefined;
    const { endpoint, progress } = turn;
    const plan = answer && planAfter(answer, progress.failures, isDiscord(endpoint.url));
    const next = { ...progress, lease: leaseFor(holder) };
    if (plan)
      Object.assign(next, { failures: plan.failures, notBeforeMs: Date.now() + plan.waitMs });
    if (plan?.outcome !== 'failed') {
      next.cursor = Math.max(cursor, progress.cursor);
      if (queuedId) tx.add({ Delete: { Key: queuedSlot(id, queuedId).key } });
    }
    const delivery = message && plan && toDelivery(message, answer, plan.outcome);
    const saved = saveProgress(tx, id, next, delivery);
    if (!plan?.offReason) return { endpoint, progress: saved };
    await turnOff(tx, id, plan.offReason);
    return undefined;
  });
}

/** Sends one endpoint what waits for it, one message at a time. */
async function serve(id: string, holder: string, deadlineMs: number): Promise<void> {
  let turn = await takeTurn(id, holder);
  while (turn && Date.now() < deadlineMs) {
    const waitMs = turn.progress.notBeforeMs - Date.now();
    if (waitMs > SHORT_WAIT_MS) break;
    if (waitMs > 0) {
      await pause(waitMs);
      // An admin may have turned it off meanwhile.
      turn = await takeTurn(id, holder);
      continue;
    }
    const parcel = await nextParcel(turn.endpoint, turn.progress);
    if (!parcel) break;
    const answer = parcel.message && (await post(turn.endpoint, parcel.message));
    turn = await record(id, holder, parcel, answer);
  }
  await endTurn(id, holder);
}

async function drain(id: string, holder: string, deadlineMs: number): Promise<void> {
  // Asked again after each turn: a call that came while this one held the lease left its work here.
  for (;;) {
    const endpoint = (await read(endpointsSlot())).endpoints.find((each) => each.id === id);
    if (!endpoint || !(await isDue(endpoint, holder))) return;
    if (Date.now() >= deadlineMs) return wakeWebhooks();
    await serve(id, holder, deadlineMs);
  }
}

/**
 * Sends all that is due, to every endpoint side by side. `holder` is the same when a call is
 * repeated after a crash, so that the repeat need not wait for its own leases to lapse.
 */
export async function deliverWebhooks(holder: string): Promise<void> {
  const deadlineMs = Date.now() + RUN_MS;
  await distributeOutbox();
  const { endpoints } = await read(endpointsSlot());
  const drains = await Promise.allSettled(endpoints.map(({ id }) => drain(id, holder, deadlineMs)));
  for (const each of drains) if (each.status === 'rejected') throw each.reason;
}
