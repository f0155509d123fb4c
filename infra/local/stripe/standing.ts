import { standInSecrets } from '../environment';
import { checkAmount } from './amounts';
import { listPricing } from './balance-moves';
import { stripeError, type Pricing } from './objects';
import type { SessionCreate } from './parameters';

/** What sets one Stripe account, or its key, apart from another. */
export interface Standing {
  /** Managed Payments is on for every session that does not opt out, as in some new accounts. */
  managedPayments: boolean;
  activated: boolean;
  /** The account has signed up for Connect, and filled in its platform profile. */
  connect: boolean;
  /** The least charge, where it is not the currency's own: the account settles in another. */
  minChargeCents?: number;
  /** For checkouts that open from now on. */
  pricing: Pricing;
  keyRevoked: boolean;
  /** A restricted key lacks the right to the endpoints that contain any of these. */
  forbidden: string[];
}

export const newAccount = (): Standing => ({
  managedPayments: true,
  activated: true,
  connect: true,
  pricing: listPricing(),
  keyRevoked: false,
  forbidden: [],
});

/** Stripe's messages quote the key's two ends. */
const masked = (key: string): string => `${key.slice(0, 8)}******${key.slice(-4)}`;

export function checkKey(standing: Standing, key: string, known: boolean, endpoint: string): void {
  if (!known || standing.keyRevoked)
    throw stripeError(401, `Invalid API Key provided: ${masked(key)}`);
  checkRight(standing, endpoint);
}

export function checkRight(standing: Standing, endpoint: string): void {
  if (standing.forbidden.some((part) => endpoint.includes(part))) {
    const message = `The provided key '${masked(standInSecrets['stripe-secret-key'])}' does not have the required permissions for this endpoint.`;
    throw stripeError(403, message);
  }
}

export function checkSession(standing: Standing, input: SessionCreate): void {
  if (!standing.activated) throw stripeError(400, 'Your account cannot currently make charges.');
  // The stand-in takes no tax code, so no session of its own can meet this demand.
  if (input.managed_payments?.enabled ?? standing.managedPayments) {
    const message =
      'The product tax code is missing. It is required for Managed Payments, which is enabled by default on your account.';
    throw stripeError(400, message, { param: 'line_items[0]' });
  }
  const [{ quantity, price_data: price }] = input.line_items;
  checkAmount(price.unit_amount * quantity, price.currency, standing.minChargeCents);
}
