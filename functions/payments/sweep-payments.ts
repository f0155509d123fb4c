import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { now } from '../base/ids';
import { logFailure } from '../base/log';
import { Refusal } from '../base/refusal';
import { dueOrderIds } from '../store/entities/orders';
import { take } from '../store/query';
import { findLostReversals } from './lost-reversals';
import { markDue, settle } from './settle';

const ORDERS_PER_SWEEP = 2_000;
/** Leaves most of Stripe's 25 calls a second to buyers. */
const AT_ONCE = { concurrency: 2 };

async function settleOrDefer(orderId: string): Promise<void> {
  try {
    await settle(orderId);
  } catch (error) {
    if (error instanceof Refusal && error.status === 429) return sleep(1_000);
    logFailure('The sweep could not settle an order', error, {
      harm: 'payments-not-booked',
      orderId,
    });
    // To the back of the line, so that orders which keep failing cannot hold up the rest.
    await markDue(orderId, now());
  }
}

/** Settles the orders whose events may not have come, until the deadline. The rest stay due. */
export async function sweepPayments(deadlineMs: number): Promise<void> {
  await findLostReversals();
  const due = await take(dueOrderIds(new Date(Date.now() + 1).toISOString()), ORDERS_PER_SWEEP);
  await pMap(
    due,
    (orderId) => (Date.now() < deadlineMs ? settleOrDefer(orderId) : undefined),
    AT_ONCE,
  );
}
