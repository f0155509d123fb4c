import type Stripe from 'stripe';
import { formatMoney } from '#shared/format-money';
import { conflict } from '../base/refusal';
import { assertRetry, type Attempt } from '../base/attempt';
import { askStripe } from '../services/stripe';
import { causeOf, isRefusal } from '../services/stripe-refusal';
import type { Order } from '../store/entities/orders';
import { refundableCents } from './admin-order';
import { listRefunds } from './read-payment';
import { toStripeAmount } from './stripe-amounts';

/**
 * Asks Stripe for a refund, once for each attempt. The refund itself records the attempt, which
 * outlasts Stripe's idempotency key and needs no write of ours that a crash could lose.
 */
export async function requestRefund(
  order: Order,
  attempt: Attempt,
  amountCents?: number,
): Promise<Stripe.Refund> {
  const { paymentIntentId } = order;
  if (!paymentIntentId) throw conflict('not_paid', 'This order has not been paid.');

  const earlier = (await listRefunds(paymentIntentId)).find(
    ({ metadata }) => metadata?.attempt === attempt.id,
  );
  if (earlier) {
    assertRetry(attempt, earlier.metadata?.fingerprint);
    return earlier;
  }

  const { currency } = order.sale;
  const left = refundableCents(order);
  if (left === 0 || (amountCents ?? left) > left) {
    throw conflict(
      'over_refund',
      `${left ? `Only ${formatMoney(left, currency)}` : 'Nothing'} is left to refund.`,
    );
  }
  const metadata = { attempt: attempt.id, fingerprint: attempt.fingerprint };
  return askStripe('make a refund', (stripe) =>
    stripe.refunds
      .create(
        {
          payment_intent: paymentIntentId,
          amount: amountCents && toStripeAmount(amountCents, currency),
          metadata,
        },
        { idempotencyKey: `${order.id}-${attempt.id}` },
      )
      .catch((error: unknown) => {
        // The admin who asked is the one to tell, so this raises no alarm.
        if (!isRefusal(error)) throw error;
        throw conflict('refund_refused', `Stripe refused the refund: ${causeOf(error)}`);
      }),
  );
}
