import type Stripe from 'stripe';
import { logError, logFailure } from '../base/log';
import type { StripeFee } from '../ledger/book-fees';
import { askStripe } from '../services/stripe';
import type { Order } from '../store/entities/orders';
import { chargebacks, disputeEffect, sumOf } from './disputes';
import { mismatch, retrieveSession } from './session';
import { fromStripeAmount } from './stripe-amounts';
import { feesOn, ifForbidden } from './stripe-fees';

interface Reversals {
  refundedCents: number;
  chargedBackCents: number;
  disputeStatus?: string;
  reversedBy?: string[];
  fees: StripeFee[];
}

export type Payment =
  | { state: 'open' | 'processing' | 'over' }
  | { state: 'mismatch'; problem: string }
  | ({
      state: 'paid';
      paymentIntentId: string;
      receiptUrl?: string;
      needsReceiptAt?: string;
    } & Reversals);

const PAGES = { limit: 1_000 };

export function listRefunds(paymentIntentId: string): Promise<Stripe.Refund[]> {
  return askStripe('list refunds', (stripe) =>
    stripe.refunds.list({ payment_intent: paymentIntentId, limit: 100 }).autoPagingToArray(PAGES),
  );
}

async function readReversals(order: Order, paymentIntentId: string): Promise<Reversals> {
  const [refunds, disputes] = await Promise.all([
    listRefunds(paymentIntentId),
    askStripe('list disputes', (stripe) =>
      stripe.disputes
        .list({ payment_intent: paymentIntentId, limit: 100 })
        .autoPagingToArray(PAGES),
    ),
  ]);
  const unknown = disputes.find(({ status }) => !disputeEffect(status));
  if (unknown) {
    logError('A dispute has an unknown status', {
      harm: 'payments-not-booked',
      orderId: order.id,
      status: unknown.status,
    });
  }
  const standing = refunds.filter(({ status }) => status !== 'failed' && status !== 'canceled');
  const chargedBack = chargebacks(disputes, standing);
  return {
    reversedBy: unknown ? order.reversedBy : [...standing, ...chargedBack].map(({ id }) => id),
    fees: disputes.flatMap((dispute) =>
      dispute.balance_transactions.flatMap((move) => feesOn(move, dispute)),
    ),
    refundedCents: fromStripeAmount(sumOf(standing), order.sale.currency),
    chargedBackCents: unknown
      ? order.chargedBackCents
      : fromStripeAmount(sumOf(chargedBack), order.sale.currency),
    disputeStatus: (disputes.find(({ status }) => disputeEffect(status)?.open) ?? disputes[0])
      ?.status,
  };
}

/** What Stripe says of an order's payment now. */
export async function readPayment(order: Order): Promise<Payment> {
  const session = await askStripe(
    'read a payment',
    async (stripe) =>
      (await retrieveSession(stripe, order.sessionId, { withFee: true }).catch(ifForbidden)) ??
      retrieveSession(stripe, order.sessionId),
  );
  const intent = session.payment_intent as Stripe.PaymentIntent | null;
  if (session.payment_status !== 'paid' || !intent) {
    if (session.status === 'open') return { state: 'open' };
    // A delayed method that fails leaves the session complete and unpaid for good.
    const failed =
      !intent || intent.status === 'canceled' || intent.status === 'requires_payment_method';
    return { state: session.status === 'expired' || failed ? 'over' : 'processing' };
  }

  const problem = mismatch(session, { ...order.sale, livemode: order.livemode });
  if (problem) return { state: 'mismatch', problem };

  // In a rush nearly every payment is new and untouched, and Stripe's rate limit is tight.
  const charge = intent.latest_charge as Stripe.Charge | null;
  const untouched =
    charge?.amount_refunded === 0 &&
    !charge.disputed &&
    order.reversals === 0 &&
    !order.disputeStatus;
  const reversals = untouched
    ? { refundedCents: 0, chargedBackCents: 0, fees: [] }
    : await readReversals(order, intent.id);
  return {
    state: 'paid',
    paymentIntentId: intent.id,
    receiptUrl: charge?.receipt_url ?? undefined,
    needsReceiptAt: intent.receipt_email
      ? undefined
      : (session.customer_details?.email ?? undefined),
    ...reversals,
    fees: [...(charge ? feesOn(charge.balance_transaction, charge) : []), ...reversals.fees],
  };
}

/** A tipper's address is known only after checkout. Giving it to the payment makes Stripe mail a receipt. */
export async function sendReceipt({
  paymentIntentId,
  needsReceiptAt,
}: Payment & { state: 'paid' }): Promise<void> {
  if (!needsReceiptAt) return;
  await askStripe('send a receipt', (stripe) =>
    stripe.paymentIntents.update(paymentIntentId, { receipt_email: needsReceiptAt }),
  ).catch((error: unknown) =>
    logFailure('A receipt was not requested', error, { paymentIntentId }),
  );
}
