import Stripe from 'stripe';
import { config } from '../base/config';
import { logFailure } from '../base/log';
import { keyReused, Refusal, unavailable } from '../base/refusal';
import { secret } from './secrets';
import { isRefusal, reportRefusal } from './stripe-refusal';

let client: { key: string; stripe: Stripe } | undefined;

function endpoint(): Stripe.StripeConfig {
  const apiUrl = config.stripeApiUrl();
  if (!apiUrl) return {};
  const { hostname, port, protocol } = new URL(apiUrl);
  return { host: hostname, port, protocol: protocol === 'http:' ? 'http' : 'https' };
}

async function stripeClient(): Promise<Stripe> {
  const key = await secret('stripe-secret-key');
  if (client?.key !== key) {
    // The SDK's own 80 s would outlast the gateway's 30.
    const options = { ...endpoint(), timeout: 3_500, maxNetworkRetries: 1, telemetry: false };
    client = { key, stripe: new Stripe(key, options) };
  }
  return client.stripe;
}

/**
 * Calls Stripe, and turns each of its errors into a refusal: busy, down, or a definite no. `action`
 * completes "Stripe refused to…". An error that is an expected answer is for `call` to catch.
 */
export async function askStripe<T>(
  action: string,
  call: (stripe: Stripe) => Promise<T>,
): Promise<T> {
  try {
    return await call(await stripeClient());
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    if (error instanceof Stripe.errors.StripeRateLimitError) {
      throw new Refusal(
        429,
        'payments_busy',
        'Many people are paying right now. Please try again in a moment.',
        1,
      );
    }
    if (error instanceof Stripe.errors.StripeIdempotencyError && error.statusCode === 400)
      throw keyReused();
    const { type } = error;
    if (isRefusal(error)) throw await reportRefusal(action, error);
    logFailure('Stripe did not answer', error, { type });
    throw unavailable(
      'payments_unavailable',
      'The card processor is not answering. Please try again.',
    );
  }
}

export function idOf(object: string | { id: string } | null | undefined): string | undefined {
  return typeof object === 'string' ? object : object?.id;
}
