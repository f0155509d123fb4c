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
> & { balance_transactions: Pick<Stripe.BalanceTransaction, 'id' | 'amount'>[] };
export type StripeEvent = Pick<Stripe.Event, 'id' | 'object' | 'created' | 'livemode' | 'type'> & {
  data: { object: Session | Charge | Refund | Dispute };
};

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
  dispute?: Dispute;
  events: StripeEvent[];
}

export const randomKey = (): string => randomUUID().replaceAll('-', '');
export const nowSeconds = (): number => Math.floor(Date.now() / 1000);

export function stripeError(status: number, message: string, members: object = {}): Refusal {
  const type = status >= 500 ? 'api_error' : 'invalid_request_error';
  return new Refusal(json(status, { error: { type, message, ...members } }));
}
