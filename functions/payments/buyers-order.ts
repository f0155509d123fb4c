import type { BuyersOrder } from '#shared/contracts/payments';
import { isSecret } from '../base/ids';
import { Refusal } from '../base/refusal';
import { receivedStars, reversedStars } from '../ledger/order-entries';
import { counterFor, tryCount } from '../store/entities/counters';
import type { Order } from '../store/entities/orders';
import { airingOf } from './airing';
import { settle } from './settle';

/** Anyone with an order's id can call this, so it may ask Stripe only so often. */
const CHECKS_PER_MINUTE = 30;

async function settled(order: Order): Promise<Order> {
  if (order.status !== 'open' || order.problem) return order;
  if (!(await tryCount(counterFor(`order#${order.id}`, 60_000).name, CHECKS_PER_MINUTE)))
    return order;
  try {
    return (await settle(order.id)) ?? order;
  } catch (error) {
    // While Stripe does not tell, the order is still open, and the page asks again.
    if (error instanceof Refusal) return order;
    throw error;
  }
}

function countingOf({ sale, paidAt, missed = [] }: Order): Pick<BuyersOrder, 'round' | 'vote'> {
  if (sale.kind !== 'tip' || !paidAt) return {};
  return {
    ...(sale.earning.roundId && { round: 'counted' }),
    ...(sale.earning.vote && { vote: 'counted' }),
    ...Object.fromEntries(missed.map((what) => [what, 'missed'])),
  };
}

/** What the page that a buyer returns to is told. An open order is settled first, unless `storedOnly`. */
export async function toBuyersOrder(
  stored: Order,
  { secret, storedOnly }: { secret?: string; storedOnly?: 'true' },
): Promise<BuyersOrder> {
  const order = storedOnly ? stored : await settled(stored);
  return {
    kind: order.sale.kind,
    status: order.status,
    processing: order.processing,
    stars: receivedStars(order.sale),
    reversedStars: reversedStars(order),
    ...countingOf(order),
    ...(isSecret(secret, order.secret) && {
      airing: await airingOf(order),
      receiptUrl: order.receiptUrl,
    }),
  };
}
