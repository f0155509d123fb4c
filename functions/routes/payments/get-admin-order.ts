import { paymentRoutes } from '#shared/contracts/payments';
import { existingOrder, toAdminOrder } from '../../payments/admin-order';
import { route } from '../../runtime/route';
import { orderSlot } from '../../store/orders';
import { read } from '../../store/table';

export const handler = route(paymentRoutes.getAdminOrder, async ({ params }) => ({
  order: await toAdminOrder(existingOrder(await read(orderSlot(params.id)))),
}));
