import { formatMoney } from '#shared/format-money';
import type { Attempt } from '../base/attempt';
import { Refusal, unavailable } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { orderSlot, type Order } from '../store/entities/orders';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { commit } from '../store/transaction';
import { existingOrder } from './admin-order';
import { requestRefund } from './request-refund';
import { settle } from './settle';
import { fromStripeAmount } from './stripe-amounts';

/** Refunds part of an order, or all that is left of it, and books that at once. */
export async function refundOrder(
  admin: UserProfile,
  attempt: Attempt,
  orderId: string,
  amountCents?: number,
): Promise<Order> {
  const order = existingOrder(await read(orderSlot(orderId)));
  const refund = await requestRefund(order, attempt, amountCents);

  const { sale } = order;
  const named =
    sale.kind === 'tip'
      ? { id: sale.earning.guestId, name: sale.earning.guestName }
      : { id: sale.clerkId, name: sale.username };
  const what = sale.kind === 'tip' ? `a tip for ${named.name}` : `${named.name}'s purchase`;
  const refundedCents = fromStripeAmount(refund.amount, sale.currency);
  const summary = `Refunded ${formatMoney(refundedCents, sale.currency)} of ${what} (order ${order.id})`;
  // Keyed by the refund, so that a retry writes the same line again.
  const key = { at: new Date(refund.created * 1000).toISOString(), suffix: attempt.id };
  await commit([activity(admin, 'money', summary, { ...key, about: [named] })]);

  const settled = await settle(order.id).catch((error: unknown) => {
    // The money has gone back. A definite refusal now would invite a second refund.
    if (!(error instanceof Refusal && error.code === 'payments_refused')) throw error;
    throw unavailable(
      'refund_not_booked',
      'The refund was made, but Stripe would not let it be read back. The dashboard says why.',
    );
  });
  return existingOrder(settled);
}
