import Stripe from 'stripe';
import { now } from '../base/ids';
import { logError, logFailure } from '../base/log';
import { conflict, Refusal } from '../base/refusal';
import { stripeRefusalSlot } from '../store/entities/stripe-refusal';
import { overwrite } from '../store/table';

type StripeError = InstanceType<typeof Stripe.errors.StripeError>;

const MAX_CAUSE_LENGTH = 600;

/** Stripe weighed the request and said no, so the same request would be refused again. */
export function isRefusal(error: unknown): error is StripeError {
  const { errors } = Stripe;
  return [
    errors.StripeInvalidRequestError,
    errors.StripeAuthenticationError,
    errors.StripePermissionError,
    errors.StripeCardError,
  ].some((kind) => error instanceof kind);
}

/** Stripe's own words, which can quote part of the key or a buyer's address, without those. */
export function causeOf({ message }: StripeError): string {
  return message
    .slice(0, MAX_CAUSE_LENGTH)
    .replace(/\b[sr]k_[\w*]+/g, '[key]')
    .replace(/\S+@\S+/g, '[address]');
}

/** Tells the owner the cause, by the alarm and on the dashboard. Returns what to tell the caller. */
export async function reportRefusal(action: string, error: StripeError): Promise<Refusal> {
  const refusal = { action, code: error.code, cause: causeOf(error) };
  logError('Stripe refused a call', { harm: 'payments-not-booked', ...refusal });
  await overwrite(stripeRefusalSlot(), { latest: { ...refusal, at: now() } }).catch(
    (failure: unknown) => logFailure("Stripe's refusal was not stored", failure),
  );

  // Neither is a 429 or a 503, which the pages would try again.
  if (error.code === 'amount_too_small') {
    const sentence = 'That amount is too small for the card processor. Please choose a larger one.';
    return new Refusal(400, 'amount_too_small', sentence);
  }
  return conflict(
    'payments_refused',
    `The card processor refused to ${action}. The show's team has been told why.`,
  );
}
