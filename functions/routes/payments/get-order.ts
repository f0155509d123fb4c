import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { existingOrder } from '../../payments/admin-order';
import { toBuyersOrder } from '../../payments/buyers-order';
import { orderSlot } from '../../store/entities/orders';
import { read } from '../../store/table';

export const handler = route(paymentRoutes.getOrder, async ({ params, query }) => ({
  order: await toBuyersOrder(existingOrder(await read(orderSlot(params.id))), query),
}));
