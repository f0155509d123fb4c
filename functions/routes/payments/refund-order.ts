import { paymentRoutes } from '#shared/contracts/payments';
import { formatCents } from '#shared/money';
import { settle } from '../../payments/settle';
import { existingOrder, toAdminOrder } from '../../payments/admin-order';
import { requestRefund } from '../../payments/request-refund';
import { route } from '../../http/route';
import { activity } from '../../store/entities/activity';
import { orderSlot } from '../../store/entities/orders';
import { read } from '../../store/table';
import { commit } from '../../store/transaction';

export const handler = route(
  paymentRoutes.refundOrder,
  async ({ caller, attempt, params, body }) => {
    const order = existingOrder(await read(orderSlot(params.id)));
    const refund = await requestRefund(order, attempt, body.amountCents);

    const { sale } = order;
    const what =
      sale.kind === 'tip' ? `a tip for ${sale.earning.guestName}` : `${sale.username}'s purchase`;
    const summary = `Refunded ${formatCents(refund.amount)} of ${what} (order ${order.id})`;
    // Keyed by the refund, so that a retry writes the same line again.
    const key = { at: new Date(refund.created * 1000).toISOString(), suffix: attempt.id };
    await commit([activity(caller, 'money', summary, key)]);

    return { order: await toAdminOrder(existingOrder(await settle(order.id))) };
  },
);
