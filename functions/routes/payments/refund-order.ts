import { paymentRoutes } from '#shared/contracts/payments';
import { formatCents } from '#shared/money';
import { settle } from '../../payments/settle';
import { existingOrder, toAdminOrder } from '../../payments/admin-order';
import { requestRefund } from '../../payments/request-refund';
import { Refusal, unavailable } from '../../base/refusal';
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

    const settled = await settle(order.id).catch((error: unknown) => {
      // The money has gone back. A definite refusal now would invite a second refund.
      if (!(error instanceof Refusal && error.code === 'payments_refused')) throw error;
      throw unavailable(
        'refund_not_booked',
        'The refund was made, but Stripe would not let it be read back. The dashboard says why.',
      );
    });
    return { order: await toAdminOrder(existingOrder(settled)) };
  },
);
