import type Stripe from 'stripe';
import { toStripeAmount } from './stripe-amounts';

/** Stripe's least is 30 minutes, and exactly that can arrive too short. */
const SESSION_SECONDS = 35 * 60;

export interface SessionTerms {
  orderId: string;
  /** What Stripe's page says is being bought. */
  name: string;
  amountCents: number;
  currency: string;
  /** The address of the page that the buyer returns to. */
  page: string;
  email?: string;
  locale?: Stripe.Checkout.SessionCreateParams['locale'];
}

/** The buyers' checkouts are made here, and so is the trial of `ovation deploy` and `doctor`. */
export async function createSession(
  stripe: Stripe,
  { orderId, name, amountCents, currency, page, email, locale }: SessionTerms,
): Promise<{ sessionId: string; url: string }> {
  // The SDK keys its own retries. A key of ours would replay one failure for a whole day.
  const { id, url } = await stripe.checkout.sessions.create({
    mode: 'payment',
    submit_type: 'pay',
    locale,
    // On by default in some accounts. It demands a tax code, and tax would change the amount paid.
    managed_payments: { enabled: false },
    line_items: [
      {
        quantity: 1,
        price_data: {
          currency,
          unit_amount: toStripeAmount(amountCents, currency),
          product_data: { name },
        },
      },
    ],
    client_reference_id: orderId,
    metadata: { orderId },
    payment_intent_data: { metadata: { orderId }, receipt_email: email },
    customer_email: email,
    expires_at: Math.floor(Date.now() / 1000) + SESSION_SECONDS,
    success_url: `${page}?order=${orderId}`,
    cancel_url: `${page}?cancelled=${orderId}`,
  });
  if (!url) throw new Error('Stripe gave a hosted checkout no address.');
  return { sessionId: id, url };
}

export function retrieveSession(
  stripe: Stripe,
  id: string,
  { withFee = false } = {},
): Promise<Stripe.Checkout.Session> {
  const charge = 'payment_intent.latest_charge';
  return stripe.checkout.sessions.retrieve(id, {
    expand: [withFee ? `${charge}.balance_transaction` : charge],
  });
}

/** Why a payment of this session could not be booked, if it could not. */
export function mismatch(
  session: Stripe.Checkout.Session,
  ordered: { amountCents: number; currency: string; livemode: boolean },
): string | undefined {
  if (session.livemode !== ordered.livemode)
    return 'The payment and the order are not in the same mode (test or live).';
  if (session.currency !== ordered.currency)
    return `The payment is in ${session.currency}, not ${ordered.currency}.`;
  const amount = toStripeAmount(ordered.amountCents, ordered.currency);
  if (session.amount_total === amount) return undefined;
  return `The payment is for ${session.amount_total} cents, and the order for ${amount}.`;
}
