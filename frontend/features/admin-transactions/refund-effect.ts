import type { AdminOrder } from '#shared/contracts/payments';
import { proportion } from '#shared/money';

/** The stars that a refund takes back. Rounding is over all refunds together, as in the ledger. */
export function starsTakenBack(order: AdminOrder, refundCents: number): number {
  const reversedCents = Math.min(order.amountCents, order.reversedCents + refundCents);
  return proportion(order.receivedStars, reversedCents, order.amountCents) - order.reversedStars;
}
