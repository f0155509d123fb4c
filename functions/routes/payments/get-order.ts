import { paymentRoutes } from '#shared/contracts/payments';
import { receivedStars } from '../../ledger/order-entries';
import { settle } from '../../payments/settle';
import { existingOrder } from '../../payments/admin-order';
import { Refusal } from '../../base/refusal';
import { route } from '../../http/route';
import { counterFor, tryCount } from '../../store/entities/counters';
import { orderSlot, type Order } from '../../store/entities/orders';
import { read } from '../../store/table';

/** Anyone with an order's id can call this, so it may ask Stripe only so often. */
const CHECKS_PER_MINUTE = 30;

async function settled(order: Order): Promise<Order> {
  if (order.status !== 'open' || order.problem) return order;
  if (!(await tryCount(counterFor(`order#${order.id}`, 60_000).name, CHECKS_PER_MINUTE)))
    return order;
  try {
    return (await settle(order.id)) ?? order;
  } catch (error) {
    // While Stripe is busy or down the order is still open, and the page asks again.
    if (error instanceof Refusal) return order;
    throw error;
  }
}

export const handler = route(paymentRoutes.getOrder, async ({ params }) => {
  const { status, processing, sale } = await settled(
    existingOrder(await read(orderSlot(params.id))),
  );
  return { order: { status, processing, stars: receivedStars(sale) } };
});
