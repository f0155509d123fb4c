import type { BalanceTransaction, Checkout, Dispute, Pricing, Refund } from './objects';

// What a checkout did to the balance. It is worked out from the checkout, so the two cannot disagree.

/** Stripe's US list prices: https://stripe.com/pricing */
export const listPricing = (): Pricing => ({
  basisPoints: 290,
  fixedCents: 30,
  disputeCents: 1_500,
  cardFees: 'at-once',
});

type Move = Pick<BalanceTransaction, 'id' | 'type' | 'amount' | 'currency' | 'created' | 'source'> &
  Partial<Pick<BalanceTransaction, 'fee' | 'reporting_category' | 'exchange_rate' | 'description'>>;

/** Funds are available at once, as with Stripe's test card that bypasses the pending balance. */
export function balanceTransaction({ fee = 0, ...move }: Move): BalanceTransaction {
  const { amount, currency, created, type } = move;
  const detail = {
    amount: fee,
    currency,
    type: 'stripe_fee',
    application: null,
    description: null,
  };
  return {
    object: 'balance_transaction',
    reporting_category: type,
    exchange_rate: null,
    description: null,
    ...move,
    fee,
    fee_details: fee ? [detail] : [],
    net: amount - fee,
    status: 'available',
    available_on: created,
  };
}

/** An amount of the payment's currency, in the one that the account settles in. */
function settled(
  { pricing, session }: Checkout,
  amount: number,
): Pick<Move, 'amount' | 'currency' | 'exchange_rate'> {
  if (!pricing?.settlement) return { amount, currency: session.currency ?? 'usd' };
  const { currency, rate } = pricing.settlement;
  return {
    amount: Math.sign(amount) * Math.round(Math.abs(amount) * rate),
    currency,
    exchange_rate: rate,
  };
}

export function chargeMove(checkout: Checkout): BalanceTransaction | null {
  const { key, charge, pricing = listPricing() } = checkout;
  if (!charge?.paid || pricing.cardFees === 'later') return null;
  const gross = settled(checkout, charge.amount);
  const fee = Math.round((gross.amount * pricing.basisPoints) / 10_000) + pricing.fixedCents;
  return balanceTransaction({
    ...gross,
    id: `txn_${key}`,
    type: 'charge',
    created: charge.created,
    source: charge.id,
    fee: pricing.cardFees === 'billed-apart' ? 0 : fee,
  });
}

/** Stripe keeps its fee on a refund. */
function refundMoves(checkout: Checkout, refund: Refund): BalanceTransaction[] {
  const { id: source, amount, created, status } = refund;
  const id = source.replace('re_', 'txn_');
  const made = balanceTransaction({
    ...settled(checkout, -amount),
    id,
    type: 'refund',
    created,
    source,
  });
  if (status !== 'failed') return [made];
  const returned = balanceTransaction({
    ...settled(checkout, amount),
    id: `${id}f`,
    type: 'refund_failure',
    created: checkout.refundsFailedAt?.[source] ?? created,
    source,
  });
  return [made, returned];
}

/** An inquiry takes no money, a won dispute has given it back, and a prevented one holds none. */
export const holdsFunds = (status: string | undefined): boolean =>
  status !== undefined && !/^(warning_|won$|prevented$)/.test(status);

/** A dispute that an earlier release's stand-in stored lists none, and its status says what it took. */
export function storedMoves(dispute: Dispute): Dispute['balance_transactions'] {
  const withdrawal = { id: `txn_${dispute.id}`, amount: -dispute.amount };
  return dispute.balance_transactions ?? (holdsFunds(dispute.status) ? [withdrawal] : []);
}

export function disputeMoves(checkout: Checkout, dispute: Dispute): BalanceTransaction[] {
  return storedMoves(dispute).map(({ id, amount, fee, created = dispute.created }) =>
    balanceTransaction({
      ...settled(checkout, amount),
      id,
      type: 'adjustment',
      reporting_category: amount < 0 ? 'dispute' : 'dispute_reversal',
      created,
      source: dispute.id,
      fee,
    }),
  );
}

/** Each with the object that `source` expands to. */
export function movesOf(checkout: Checkout): { move: BalanceTransaction; source?: object }[] {
  const { charge, refunds, dispute } = checkout;
  const paid = chargeMove(checkout);
  return [
    ...(paid ? [{ move: paid, source: charge }] : []),
    ...refunds.flatMap((source) => refundMoves(checkout, source).map((move) => ({ move, source }))),
    ...(dispute ? disputeMoves(checkout, dispute).map((move) => ({ move, source: dispute })) : []),
  ];
}
