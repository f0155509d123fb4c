import pRetry from 'p-retry';
import type Stripe from 'stripe';
import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { conflict, Refusal } from '../base/refusal';
import { fromStripeAmount } from '../payments/stripe-amounts';
import { feeCentsOf, listBalancePage, timeOf } from '../payments/stripe-fees';
import { idOf } from '../services/stripe';

type Move = Stripe.BalanceTransaction;

/** What the two sides are compared by: one of these, for one payment or transfer. */
export type Topic = 'payment' | 'reversal' | 'card fee' | 'dispute fee' | 'transfer';

/** A balance transaction's amount or its fee, in the show's currency. */
export interface StripeItem {
  at: string;
  cents: number;
  /** The payment's or the transfer's id, and otherwise the balance transaction's. */
  stripeId: string;
  topic: Topic | 'bank' | 'stripe_charge' | 'not_ovation';
  /** What Stripe calls it. */
  label: string;
  moveId: string;
  /** The order that Ovation made the payment for. */
  orderId?: string;
}

type Subject =
  Stripe.Charge | Stripe.Refund | Stripe.Dispute | Stripe.Transfer | Stripe.TransferReversal;

const topics: Record<Subject['object'], { amount: Topic; fee: StripeItem['topic'] }> = {
  charge: { amount: 'payment', fee: 'card fee' },
  refund: { amount: 'reversal', fee: 'stripe_charge' },
  dispute: { amount: 'reversal', fee: 'dispute fee' },
  transfer: { amount: 'transfer', fee: 'stripe_charge' },
  transfer_reversal: { amount: 'transfer', fee: 'stripe_charge' },
};

function subjectIdOf(subject: Subject): string {
  if (subject.object === 'transfer') return subject.id;
  return (
    idOf(subject.object === 'transfer_reversal' ? subject.transfer : subject.payment_intent) ??
    subject.id
  );
}

/** Money in another currency has no place in these sums, so it is named and counts as 0. */
function otherItem(move: Move, currency: string): StripeItem {
  const isForeign = move.currency !== currency;
  const label = `${move.type}${isForeign ? ` of ${move.net} minor units of ${move.currency.toUpperCase()}` : ''}`;
  const isBank = /^(payout|topup)/.test(move.type);
  return {
    at: timeOf(move),
    cents: isForeign ? 0 : fromStripeAmount(move.net, currency),
    stripeId: move.id,
    moveId: move.id,
    topic: isBank ? 'bank' : move.type.endsWith('_fee') ? 'stripe_charge' : 'not_ovation',
    label,
  };
}

function itemsOf(move: Move, currency: string): StripeItem[] {
  const { source } = move;
  const subject =
    source && typeof source !== 'string' && source.object in topics && (source as Subject);
  if (!subject || subject.currency !== currency) return [otherItem(move, currency)];

  const amount = move.currency === currency ? move.amount : Math.sign(move.amount) * subject.amount;
  const feeCents = feeCentsOf(move, subject);
  const { amount: topic, fee } = topics[subject.object];
  const item = {
    at: timeOf(move),
    stripeId: subjectIdOf(subject),
    moveId: move.id,
    orderId: subject.metadata?.orderId,
  };
  return [
    { ...item, topic, label: move.type, cents: fromStripeAmount(amount, currency) },
    ...(feeCents
      ? [{ ...item, topic: fee, label: `fee on a ${move.type}`, cents: -feeCents }]
      : []),
  ];
}

/** A job can wait, where buyers who need the same allowance cannot. */
const PATIENCE = {
  retries: 5,
  shouldRetry: ({ error }: { error: Error }) => error instanceof Refusal && error.status !== 409,
};

/** All that moved the Stripe balance between two times, newest first, one page at a time. */
export async function* walkStripeItems(
  start: string,
  end: string,
  currency: string,
): AsyncGenerator<StripeItem> {
  const created = { gte: Date.parse(start) / 1000, lt: Date.parse(end) / 1000 };
  let after: string | undefined;
  for (let seen = 0; seen < limits.reconciledTransactions;) {
    const page = await pRetry(() => listBalancePage(created, after), PATIENCE);
    if (!page) {
      const sentence =
        'The Stripe key may not read balance transactions. Give it read access to Balance.';
      throw conflict('payments_refused', sentence);
    }
    for (const move of page.data) yield* itemsOf(move, currency);
    if (!page.has_more) return;
    after = page.data.at(-1)?.id;
    seen += page.data.length;
  }
  const most = formatCount(limits.reconciledTransactions);
  throw conflict(
    'too_many',
    `Stripe has more than ${most} transactions for those days. Pick fewer days.`,
  );
}
