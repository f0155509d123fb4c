import { paymentRoutes } from '#shared/contracts/payments';
import { notFound } from '../../base/refusal';
import { route } from '../../http/route';
import { toBuyersOrder } from '../../payments/buyers-order';
import { orderSlot } from '../../store/entities/orders';
import { read } from '../../store/table';

export const handler = route(paymentRoutes.getMyOrder, async ({ caller, params, query }) => {
  const order = await read(orderSlot(params.id));
  if (order?.sale.kind !== 'package' || order.sale.clerkId !== caller.clerkId)
    throw notFound('That order');
  return { order: await toBuyersOrder(order, query) };
});
