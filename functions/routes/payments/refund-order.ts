import { paymentRoutes } from '#shared/contracts/payments';
import { formatCents } from '#shared/money';
import { settle } from '../../ledger/settle';
import { existingOrder, toAdminOrder } from '../../payments/admin-order';
import { requestRefund } from '../../payments/request-refund';
import { route } from '../../runtime/route';
import { activity } from '../../store/activity';
import { orderSlot } from '../../store/orders';
import { read } from '../../store/table';
import { commit } from '../../store/transaction';

export const handler = route(
  paymentRoutes.refundOrder,
  async ({ caller, attempt, params, body }) => {
    const refund = await requestRefund(
      existingOrder(await read(orderSlot(params.id))),
      attempt,
      body.amountCents,
    );
    const order = await toAdminOrder(existingOrder(await settle(params.id)));
    const summary = `Refunded ${formatCents(refund.amount)} of order ${order.id} (${order.holder.name})`;
    // Keyed by the refund, so that a retry writes the same line again.
    await commit([
      activity(caller, 'money', summary, {
        at: new Date(refund.created * 1000).toISOString(),
        suffix: attempt.id,
      }),
    ]);
    return { order };
  },
);
