import { chargeLimits } from '#shared/currencies';
import { stripeError } from './objects';

// From https://docs.stripe.com/currencies, and apart from the app's own idea of minor units, so
// that a test can see the app send a hundred times too much or too little.
const ZERO_DECIMAL = 'bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf'.split(' ');
/** These are sent with two decimals, which must be 00. */
const WHOLE_HUNDREDS = ['isk', 'ugx'];
const MAX_DIGITS: Record<string, number> = { cop: 10, idr: 12, inr: 9 };

export function checkWholeUnits(amount: number, currency: string): void {
  if (WHOLE_HUNDREDS.includes(currency) && amount % 100 !== 0)
    throw stripeError(400, `Amounts in ${currency} must be divisible by 100.`, { param: 'amount' });
}

/** An amount as Stripe's page shows it. */
export function formatAmount(amount: number, currency: string): string {
  const units = ZERO_DECIMAL.includes(currency) ? amount : amount / 100;
  const fraction = Number.isInteger(units) ? {} : { minimumFractionDigits: 2 };
  return units.toLocaleString('en-US', { style: 'currency', currency, ...fraction });
}

export function checkAmount(amount: number, currency: string, accountsLeast?: number): void {
  checkWholeUnits(amount, currency);
  const least =
    accountsLeast ??
    chargeLimits(currency).minCents * (WHOLE_HUNDREDS.includes(currency) ? 100 : 1);
  const most = 10 ** (MAX_DIGITS[currency] ?? 8) - 1;
  const total = "The Checkout Session's total amount must be";
  if (amount < least) {
    const message = `${total} at least ${formatAmount(least, currency)} ${currency}.`;
    throw stripeError(400, message, { code: 'amount_too_small' });
  }
  if (amount > most) {
    const message = `${total} no more than ${formatAmount(most, currency)} ${currency}.`;
    throw stripeError(400, message, { code: 'amount_too_large' });
  }
}
