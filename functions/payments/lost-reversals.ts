import pMap from 'p-map';
import { stripeEventTypes } from '#shared/contracts/triggers';
import { logFailure } from '../base/log';
import { askStripe } from '../services/stripe';
import { walkLedger } from '../store/entities/entries';
import { sweptSlot } from '../store/entities/orders';
import { markTransferDue } from '../store/entities/transfers';
import { take } from '../store/query';
import { overwrite, read } from '../store/table';
import { bookedOrderIdOf, transferIdOf } from './order-of-event';
import { markDue } from './settle';

/** An event can be listed a little after its time. */
const OVERLAP_SECONDS = 300;
/** A new deployment has no older orders, whatever else its Stripe account has sold. */
const FIRST_READING_SECONDS = 86_400;
/**
 * Stripe allows an account with no sales 10,000 reads a month, and every sweep would make 21,600.
 * https://docs.stripe.com/rate-limits
 */
export const IDLE_READING_SECONDS = 15 * 60;
/** The app is idle once its ledger has stood still for this long. */
const IDLE_AFTER_MS = 3_600_000;
/** A few failed readings harm nobody: the next one covers them. */
const ALARM_AFTER_SECONDS = IDLE_READING_SECONDS + 600;

const reversalEvents = stripeEventTypes.filter((type) => /refund|dispute|reversed/.test(type));

async function isIdle(): Promise<boolean> {
  const [newest] = await take(walkLedger({ expected: 1 }), 1);
  return !newest || Date.now() - Date.parse(newest.at) > IDLE_AFTER_MS;
}

async function markReversedOrdersDue(through: number): Promise<void> {
  const startedAt = Math.floor(Date.now() / 1000);

  const orderIds = new Set<string>();
  await askStripe('list events', async (stripe) => {
    const created = {
      gte: through ? through - OVERLAP_SECONDS : startedAt - FIRST_READING_SECONDS,
    };
    for await (const event of stripe.events.list({ types: reversalEvents, created, limit: 100 })) {
      const transferId = event.type === 'transfer.reversed' && transferIdOf(event);
      if (transferId) await markTransferDue(transferId);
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

/**
 * Refunds and disputes come long after an order is closed. In case their webhooks were lost, this
 * reads Stripe's list of events, and makes the orders that it names due.
 */
export async function findLostReversals(): Promise<void> {
  const { through } = await read(sweptSlot());
  const behindSeconds = Date.now() / 1000 - through;
  if (behindSeconds < IDLE_READING_SECONDS && (await isIdle())) return;

  await markReversedOrdersDue(through).catch((error: unknown) => {
    const isLate = through > 0 && behindSeconds > ALARM_AFTER_SECONDS;
    logFailure(
      "Stripe's events were not read",
      error,
      isLate ? { harm: 'payments-not-booked' } : {},
    );
  });
}
