import { paymentRoutes } from '#shared/contracts/payments';
import { existingOrder, toAdminOrder } from '../../payments/admin-order';
import { route } from '../../http/route';
import { orderSlot } from '../../store/entities/orders';
import { read } from '../../store/table';

export const handler = route(paymentRoutes.getAdminOrder, async ({ params }) => ({
  order: await toAdminOrder(existingOrder(await read(orderSlot(params.id)))),
}));
