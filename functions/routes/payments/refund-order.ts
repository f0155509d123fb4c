import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { toAdminOrder } from '../../payments/admin-order';
import { refundOrder } from '../../payments/refund-order';

export const handler = route(
  paymentRoutes.refundOrder,
  async ({ caller, attempt, params, body }) => ({
    order: await toAdminOrder(await refundOrder(caller, attempt, params.id, body.amountCents)),
  }),
);
