import { stripeUnitsPerCent } from '#shared/currencies';

export function toStripeAmount(cents: number, currency: string): number {
  return cents * stripeUnitsPerCent(currency);
}

/** Rounded, as a converted dispute may come to a fraction of the smallest unit. */
export function fromStripeAmount(amount: number, currency: string): number {
  return Math.round(amount / stripeUnitsPerCent(currency));
}
