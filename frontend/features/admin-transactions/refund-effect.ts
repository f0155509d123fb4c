import type { AdminOrder } from '#shared/contracts/payments';
import { starsReversedBy } from '#shared/covered-fee';

/** The stars that a refund takes back. Rounding is over all refunds together, as in the ledger. */
export function starsTakenBack(order: AdminOrder, refundCents: number): number {
  const reversedCents = order.reversedCents + refundCents;
  return starsReversedBy(order, order.receivedStars, reversedCents) - order.reversedStars;
}
