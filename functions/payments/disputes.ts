import type Stripe from 'stripe';

interface Effect {
  /** The money has left the account. An inquiry (`warning_…`) takes none. */
  withdrawn: boolean;
  open: boolean;
}

const effects = new Map<string, Effect>([
  ['warning_needs_response', { withdrawn: false, open: true }],
  ['warning_under_review', { withdrawn: false, open: true }],
  ['warning_closed', { withdrawn: false, open: false }],
  ['needs_response', { withdrawn: true, open: true }],
  ['under_review', { withdrawn: true, open: true }],
  ['appeal_needs_response', { withdrawn: true, open: true }],
  ['appeal_under_review', { withdrawn: true, open: true }],
  ['lost', { withdrawn: true, open: false }],
  ['won', { withdrawn: false, open: false }],
  // Unless its balance transactions say otherwise: see `chargebacks`.
  ['prevented', { withdrawn: false, open: false }],
]);

/** Undefined for a status that Stripe has added since. */
export function disputeEffect(status: string | undefined): Effect | undefined {
  return effects.get(status ?? '');
}

/** A resolution's refund is made together with its dispute, though perhaps just before it. */
const TOGETHER_SECONDS = 60;

/**
 * A prevented dispute was either blocked, which moves no money, or resolved by repaying the
 * cardholder. Stripe may list that repayment as a refund too, which is then counted in its place.
 */
function wasRepaid(dispute: Stripe.Dispute, refunds: Stripe.Refund[]): boolean {
  const moves = dispute.balance_transactions;
  const isRepayment = (refund: Stripe.Refund): boolean =>
    moves.some(({ id }) => id === refund.balance_transaction) ||
    (refund.amount === dispute.amount && refund.created >= dispute.created - TOGETHER_SECONDS);
  return sumOf(moves) < 0 && !refunds.some(isRepayment);
}

export function sumOf(all: { amount: number }[]): number {
  return all.reduce((sum, { amount }) => sum + amount, 0);
}

/**
 * The disputes that have taken money, beyond the `refunds` that stand. Their own amounts say how
 * much, because balance transactions are in the currency that the account settles in.
 */
export function chargebacks(
  disputes: Stripe.Dispute[],
  refunds: Stripe.Refund[],
): Stripe.Dispute[] {
  return disputes.filter((dispute) =>
    dispute.status === 'prevented'
      ? wasRepaid(dispute, refunds)
      : disputeEffect(dispute.status)?.withdrawn,
  );
}
