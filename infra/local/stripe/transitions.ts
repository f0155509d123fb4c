import type Stripe from 'stripe';
import { checkWholeUnits } from './amounts';
import { holdsFunds, listPricing, storedMoves } from './balance-moves';
import {
  nowSeconds,
  randomKey,
  stripeError,
  type Charge,
  type Checkout,
  type Refund,
  type Session,
  type StripeEvent,
} from './objects';
import type { SessionCreate } from './parameters';

// Each function moves a checkout on as Stripe would, and notes the events that Stripe would send.

function emit(
  checkout: Checkout,
  type: StripeEvent['type'],
  object: StripeEvent['data']['object'],
) {
  checkout.events.push({
    id: `evt_${randomKey()}`,
    object: 'event',
    created: nowSeconds(),
    livemode: checkout.session.livemode,
    type,
    data: { object: structuredClone(object) },
  });
}

export function openCheckout(input: SessionCreate, payPageUrl: string): Checkout {
  const key = randomKey();
  const [{ quantity, price_data: price }] = input.line_items;
  return {
    key,
    product: price.product_data,
    intentData: input.payment_intent_data,
    refunds: [],
    events: [],
    session: {
      id: `cs_test_${key}`,
      object: 'checkout.session',
      created: nowSeconds(),
      expires_at: input.expires_at ?? nowSeconds() + 24 * 60 * 60,
      livemode: false,
      locale: input.locale ?? null,
      mode: input.mode,
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      amount_total: price.unit_amount * quantity,
      currency: price.currency,
      metadata: input.metadata,
      client_reference_id: input.client_reference_id ?? null,
      customer_email: input.customer_email ?? null,
      customer_details: null,
      success_url: input.success_url,
      cancel_url: input.cancel_url ?? null,
      url: `${payPageUrl}/cs_test_${key}`,
    },
  };
}

function requireOpen({ session }: Checkout): void {
  if (session.status !== 'open') throw stripeError(400, `This checkout is ${session.status}.`);
}

function conclude({ session, intent, charge }: Checkout, paid: boolean): void {
  if (intent?.status !== 'processing' || !charge) throw stripeError(400, 'No payment is pending.');
  intent.status = paid ? 'succeeded' : 'requires_payment_method';
  charge.status = paid ? 'succeeded' : 'failed';
  charge.paid = paid;
  charge.receipt_url = paid ? `https://pay.stripe.example/receipts/${charge.id}` : null;
  session.payment_status = paid ? 'paid' : 'unpaid';
}

/** The buyer finishes. A `delayed` method leaves the payment pending. */
export function complete(checkout: Checkout, delayed: boolean, email: string): void {
  requireOpen(checkout);
  const { key, session } = checkout;
  const payment = {
    amount: session.amount_total ?? 0,
    currency: session.currency ?? 'usd',
    created: nowSeconds(),
    livemode: session.livemode,
    metadata: checkout.intentData?.metadata ?? {},
  };
  checkout.intent = {
    ...payment,
    id: `pi_${key}`,
    object: 'payment_intent',
    status: 'processing',
    latest_charge: `ch_${key}`,
    receipt_email: checkout.intentData?.receipt_email ?? null,
  };
  checkout.charge = {
    ...payment,
    id: `ch_${key}`,
    object: 'charge',
    status: 'pending',
    paid: false,
    payment_intent: `pi_${key}`,
    amount_refunded: 0,
    refunded: false,
    disputed: false,
    receipt_url: null,
  };
  session.status = 'complete';
  session.url = null;
  session.payment_intent = `pi_${key}`;
  session.customer_details = { email: session.customer_email ?? email };
  if (!delayed) conclude(checkout, true);
  emit(checkout, 'checkout.session.completed', session);
}

export function finishDelayed(checkout: Checkout, outcome: 'succeeded' | 'failed'): void {
  conclude(checkout, outcome === 'succeeded');
  emit(checkout, `checkout.session.async_payment_${outcome}`, checkout.session);
}

export function expire(checkout: Checkout): Session {
  requireOpen(checkout);
  checkout.session.status = 'expired';
  checkout.session.url = null;
  emit(checkout, 'checkout.session.expired', checkout.session);
  return checkout.session;
}

function paidCharge({ charge }: Checkout): Charge {
  if (!charge?.paid) throw stripeError(400, 'This order has no successful charge.');
  return charge;
}

export function postFee(checkout: Checkout): void {
  const charge = paidCharge(checkout);
  if (checkout.pricing?.cardFees !== 'later') throw stripeError(400, 'No fee is pending.');
  checkout.pricing.cardFees = 'at-once';
  emit(checkout, 'charge.updated', charge);
}

function addRefunded(charge: Charge, amountCents: number): void {
  charge.amount_refunded += amountCents;
  charge.refunded = charge.amount_refunded === charge.amount;
}

export function refund(checkout: Checkout, amountCents?: number, metadata = {}): Refund {
  const charge = paidCharge(checkout);
  const leftCents = charge.amount - charge.amount_refunded;
  const amount = amountCents ?? leftCents;
  checkWholeUnits(amount, charge.currency);
  if (holdsFunds(checkout.dispute?.status)) {
    const message = `Charge ${charge.id} has been charged back; cannot issue a refund.`;
    throw stripeError(400, message, { code: 'charge_disputed' });
  }
  if (leftCents === 0) {
    const message = `Charge ${charge.id} has already been refunded.`;
    throw stripeError(400, message, { code: 'charge_already_refunded' });
  }
  if (amount > leftCents) {
    const message = `The refund (${amount} cents) is more than the ${leftCents} cents unrefunded.`;
    throw stripeError(400, message, { param: 'amount' });
  }
  const made: Refund = {
    id: `re_${randomKey()}`,
    object: 'refund',
    created: nowSeconds(),
    amount,
    currency: charge.currency,
    status: 'succeeded',
    charge: charge.id,
    payment_intent: charge.payment_intent,
    metadata,
  };
  checkout.refunds.push(made);
  addRefunded(charge, amount);
  emit(checkout, 'refund.created', made);
  emit(checkout, 'charge.refunded', charge);
  return made;
}

/** The latest refund that stands fails, and its money comes back. */
export function failRefund(checkout: Checkout): void {
  const failed = checkout.refunds.findLast(({ status }) => status === 'succeeded');
  if (!failed) throw stripeError(400, 'This order has no refund that could fail.');
  failed.status = 'failed';
  failed.failure_reason = 'expired_or_canceled_card';
  checkout.refundsFailedAt = { ...checkout.refundsFailedAt, [failed.id]: nowSeconds() };
  addRefunded(paidCharge(checkout), -failed.amount);
  emit(checkout, 'refund.updated', failed);
  emit(checkout, 'refund.failed', failed);
}

/** A `prevented` dispute is a block, unless it is `resolved` by repaying the cardholder. */
export function dispute(
  checkout: Checkout,
  status: string,
  amountCents?: number,
  resolved = false,
): void {
  const charge = paidCharge(checkout);
  const before = checkout.dispute;
  const amount = amountCents ?? before?.amount ?? charge.amount;
  const moves = before ? [...storedMoves(before)] : [];
  const movedCents = moves.reduce((sum, move) => sum + move.amount, 0);
  const moveCents = (holdsFunds(status) || resolved ? -amount : 0) - movedCents;
  // The fee comes with the first withdrawal, and a win does not return it.
  const fee =
    moves.length === 0 && !resolved ? (checkout.pricing ?? listPricing()).disputeCents : 0;
  if (moveCents !== 0)
    moves.push({ id: `txn_${randomKey()}`, amount: moveCents, fee, created: nowSeconds() });
  const after = (checkout.dispute = {
    id: `du_${checkout.key}`,
    object: 'dispute',
    created: before?.created ?? nowSeconds(),
    amount,
    balance_transactions: moves,
    currency: charge.currency,
    status: status as Stripe.Dispute.Status,
    reason: 'fraudulent',
    charge: charge.id,
    payment_intent: charge.payment_intent,
    livemode: charge.livemode,
    metadata: {},
  } as const);
  charge.disputed = true;

  if (!before) emit(checkout, 'charge.dispute.created', after);
  if (['won', 'lost', 'warning_closed'].includes(status)) {
    emit(checkout, 'charge.dispute.closed', after);
  } else if (before) emit(checkout, 'charge.dispute.updated', after);
  if (holdsFunds(status) !== holdsFunds(before?.status)) {
    const moved = holdsFunds(status) ? 'withdrawn' : 'reinstated';
    emit(checkout, `charge.dispute.funds_${moved}`, after);
  }
}
