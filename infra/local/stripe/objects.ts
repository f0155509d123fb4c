import { randomUUID } from 'node:crypto';
import type Stripe from 'stripe';
import { json, Refusal } from '../http';

type Common = 'id' | 'object' | 'created' | 'metadata';
type Paid = Common | 'amount' | 'currency' | 'status';

// Each object has the members that the app may read, with the SDK's own types.
export type Session = Pick<
  Stripe.Checkout.Session,
  | Common
  | 'amount_total'
  | 'cancel_url'
  | 'client_reference_id'
  | 'currency'
  | 'customer_email'
  | 'expires_at'
  | 'livemode'
  | 'locale'
  | 'mode'
  | 'payment_status'
  | 'status'
  | 'success_url'
  | 'url'
> & {
  payment_intent: string | null;
  customer_details: Pick<Stripe.Checkout.Session.CustomerDetails, 'email'> | null;
};
export type PaymentIntent = Pick<Stripe.PaymentIntent, Paid | 'livemode' | 'receipt_email'> & {
  latest_charge: string | null;
};
export type Charge = Pick<
  Stripe.Charge,
  | Paid
  | 'amount_refunded'
  | 'disputed'
  | 'livemode'
  | 'paid'
  | 'payment_intent'
  | 'receipt_url'
  | 'refunded'
>;
export type Refund = Pick<Stripe.Refund, Paid | 'charge' | 'failure_reason' | 'payment_intent'>;
export type Dispute = Pick<
  Stripe.Dispute,
  Paid | 'charge' | 'livemode' | 'payment_intent' | 'reason'
> & {
  /** In the payment's currency. `disputeMoves` gives them as Stripe does. */
  balance_transactions: { id: string; amount: number; fee?: number; created?: number }[];
};
export type BalanceTransaction = Omit<Stripe.BalanceTransaction, 'balance_type' | 'source'> & {
  source: string | null;
};
export type Transfer = Pick<
  Stripe.Transfer,
  | Common
  | 'amount'
  | 'amount_reversed'
  | 'currency'
  | 'destination'
  | 'livemode'
  | 'reversed'
  | 'transfer_group'
>;
export type StripeEvent = Pick<Stripe.Event, 'id' | 'object' | 'created' | 'livemode' | 'type'> & {
  data: { object: Session | Charge | Refund | Dispute | Transfer };
};

/** What the account pays Stripe. Amounts are in the currency that it settles in. */
export interface Pricing {
  basisPoints: number;
  fixedCents: number;
  disputeCents: number;
  /**
   * `later`: a charge has no balance transaction until `postFee`, as with asynchronous capture.
   * `billed-apart`: its balance transaction shows no fee, as on interchange-plus pricing.
   */
  cardFees: 'at-once' | 'later' | 'billed-apart';
  /** Where it is not the payment's currency. `rate` is between the two smallest units. */
  settlement?: { currency: string; rate: number };
}

/** One Checkout Session and all that came of it. */
export interface Checkout {
  /** The part that the ids of its session, payment intent and charge share. */
  key: string;
  product: { name: string; description?: string };
  intentData?: { metadata: Stripe.Metadata; receipt_email?: string };
  session: Session;
  intent?: PaymentIntent;
  charge?: Charge;
  refunds: Refund[];
  /** By the refund's id, in epoch seconds. */
  refundsFailedAt?: Record<string, number>;
  dispute?: Dispute;
  /** The list prices, if absent. */
  pricing?: Pricing;
  events: StripeEvent[];
}

export const randomKey = (): string => randomUUID().replaceAll('-', '');
export const nowSeconds = (): number => Math.floor(Date.now() / 1000);

export function stripeError(status: number, message: string, members: object = {}): Refusal {
  const type = status >= 500 ? 'api_error' : 'invalid_request_error';
  return new Refusal(json(status, { error: { type, message, ...members } }));
}
