import { createSession, mismatch, retrieveSession } from '#functions/payments/session';
import { causeOf, isRefusal } from '#functions/services/stripe-refusal';
import { currencyDefaults } from '#shared/currency-defaults';
import { modeOf } from './settings';
import { stripeClient } from './stripe-webhook';

/** No order has this id, so the app ignores the event of its expiry. */
const TRIAL = {
  orderId: 'ovation-trial',
  name: 'Trial checkout',
  email: 'trial@example.com',
};

/**
 * Opens a checkout with the app's own code, reads it as the app does, and expires it. Nothing less
 * shows that the account may take payments and that the key has the rights. No money moves.
 */
export async function checkoutProblem(
  secretKey: string,
  appUrl: string,
  currency: string,
): Promise<string | undefined> {
  const stripe = stripeClient(secretKey);
  const trial = { ...TRIAL, currency, amountCents: currencyDefaults(currency).minDonationCents };
  let action = 'open a checkout';
  try {
    const { sessionId } = await createSession(stripe, { ...trial, page: `${appUrl}/store` });
    action = 'read a payment';
    const session = await retrieveSession(stripe, sessionId);
    action = 'close a checkout';
    await stripe.checkout.sessions.expire(sessionId);
    for (const name of ['refunds', 'disputes', 'events'] as const) {
      action = `list ${name}`;
      await stripe[name].list({ limit: 1 });
    }
    const problem = mismatch(session, { ...trial, livemode: modeOf(secretKey) === 'live' });
    return problem && `A payment would not be booked. ${problem}`;
  } catch (error) {
    return isRefusal(error)
      ? `Stripe refused to ${action}: ${causeOf(error)}`
      : `Stripe did not answer when asked to ${action}.`;
  }
}
