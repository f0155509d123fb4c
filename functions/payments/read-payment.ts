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

interface Paid extends Reversals {
  state: 'paid';
  paymentIntentId: string;
  receiptUrl?: string;
  needsReceiptAt?: string;
}

export type Payment =
  { state: 'open' | 'processing' | 'over' } | { state: 'mismatch'; problem: string } | Paid;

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

/** Tries with the charge's fee, which a restricted key may not be allowed to read. */
function withFeeIfAllowed<T>(read: (stripe: Stripe, withFee: boolean) => Promise<T>): Promise<T> {
  return askStripe(
    'read a payment',
    async (stripe) => (await read(stripe, true).catch(ifForbidden)) ?? read(stripe, false),
  );
}

async function paidBy(order: Order, intent: Stripe.PaymentIntent): Promise<Paid> {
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
    ...reversals,
    fees: [...(charge ? feesOn(charge.balance_transaction, charge) : []), ...reversals.fees],
  };
}

async function readCheckout(order: Order): Promise<Payment> {
  const session = await withFeeIfAllowed((stripe, withFee) =>
    retrieveSession(stripe, order.sessionId, { withFee }),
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
  const email = intent.receipt_email ? undefined : session.customer_details?.email;
  return { ...(await paidBy(order, intent)), needsReceiptAt: email ?? undefined };
}

/**
 * What Stripe says of an order's payment now. Stripe limits each endpoint apart, so a booked payment
 * is read by its intent: fees and refunds then take no turn from the tips that wait to go on air.
 */
export async function readPayment(order: Order): Promise<Payment> {
  const { paymentIntentId } = order;
  if (!paymentIntentId) return readCheckout(order);
  const intent = await withFeeIfAllowed((stripe, withFee) =>
    stripe.paymentIntents.retrieve(paymentIntentId, {
      expand: [withFee ? 'latest_charge.balance_transaction' : 'latest_charge'],
    }),
  );
  return paidBy(order, intent);
}

/** A tipper's address is known only after checkout. Giving it to the payment makes Stripe mail a receipt. */
export async function sendReceipt({ paymentIntentId, needsReceiptAt }: Paid): Promise<void> {
  if (!needsReceiptAt) return;
  await askStripe('send a receipt', (stripe) =>
    stripe.paymentIntents.update(paymentIntentId, { receipt_email: needsReceiptAt }),
  ).catch((error: unknown) =>
    logFailure('A receipt was not requested', error, { paymentIntentId }),
  );
}
