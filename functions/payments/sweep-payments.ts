import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { stripeEventTypes } from '#shared/contracts/triggers';
import { settle } from './settle';
import { now } from '../base/ids';
import { logFailure } from '../base/log';
import { Refusal } from '../base/refusal';
import { askStripe } from '../services/stripe';
import { dueOrderIds, orderSlot, sweptSlot } from '../store/entities/orders';
import { take } from '../store/query';
import { overwrite, read } from '../store/table';
import { atomically } from '../store/transaction';
import { bookedOrderIdOf } from './order-of-event';

/** An event can be listed a little after its time. */
const OVERLAP_SECONDS = 300;
/** A new deployment has no older orders, whatever else its Stripe account has sold. */
const FIRST_READING_SECONDS = 86_400;
/** One failed reading of Stripe's events harms nobody: the next sweep covers it. */
const ALARM_AFTER_SECONDS = 600;
const ORDERS_PER_SWEEP = 2_000;
/** Leaves most of Stripe's 25 calls a second to buyers. */
const AT_ONCE = { concurrency: 2 };

const reversalEvents = stripeEventTypes.filter((type) => !type.startsWith('checkout.'));

function markDue(orderId: string, dueAt: string): Promise<void> {
  return atomically(async (tx) => {
    const order = await tx.read(orderSlot(orderId));
    if (order) tx.save(orderSlot(orderId), { ...order, dueAt });
  });
}

/** Refunds and disputes come long after an order is closed, so Stripe's event list has to name them. */
async function markReversedOrdersDue(through: number): Promise<void> {
  const startedAt = Math.floor(Date.now() / 1000);

  const orderIds = new Set<string>();
  await askStripe('list events', async (stripe) => {
    const created = {
      gte: through ? through - OVERLAP_SECONDS : startedAt - FIRST_READING_SECONDS,
    };
    for await (const event of stripe.events.list({ types: reversalEvents, created, limit: 100 })) {
      // An order that is not yet booked is due anyway.
      const orderId = await bookedOrderIdOf(event);
      if (orderId) orderIds.add(orderId);
    }
  });
  await pMap(orderIds, (orderId) => markDue(orderId, new Date(0).toISOString()), {
    concurrency: 8,
  });
  await overwrite(sweptSlot(), { through: startedAt });
}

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
  const { through } = await read(sweptSlot());
  await markReversedOrdersDue(through).catch((error: unknown) => {
    const behind = Date.now() / 1000 - through > ALARM_AFTER_SECONDS;
    logFailure(
      "Stripe's events were not read",
      error,
      behind ? { harm: 'payments-not-booked' } : {},
    );
  });

  const due = await take(dueOrderIds(new Date(Date.now() + 1).toISOString()), ORDERS_PER_SWEEP);
  await pMap(
    due,
    (orderId) => (Date.now() < deadlineMs ? settleOrDefer(orderId) : undefined),
    AT_ONCE,
  );
}
