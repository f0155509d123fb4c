import Stripe from 'stripe';
import type { StripeFee } from '../ledger/book-fees';
import { askStripe } from '../services/stripe';
import { fromStripeAmount } from './stripe-amounts';

type Move = Stripe.BalanceTransaction;

/** What a balance transaction is about, in the currency that it was paid in. */
interface Subject {
  amount: number;
  currency: string;
}

export const timeOf = ({ created }: Move): string => new Date(created * 1000).toISOString();

/**
 * A balance transaction is in the currency that the account settles in. Its fee is converted back
 * at its own rate. Undefined if it gives none.
 */
export function feeCentsOf(move: Move, { amount, currency }: Subject): number | undefined {
  const rate =
    move.currency === currency ? 1 : (move.exchange_rate ?? Math.abs(move.amount) / amount);
  return rate ? fromStripeAmount(move.fee / rate, currency) : undefined;
}

/** The fee on a charge's or a dispute's balance transaction, if there is one to read. */
export function feesOn(
  move: Move | string | null | undefined,
  subject: Stripe.Charge | Stripe.Dispute,
): StripeFee[] {
  if (!move || typeof move === 'string') return [];
  const feeCents = feeCentsOf(move, subject);
  const kind = subject.object === 'charge' ? 'card' : 'dispute';
  return feeCents === undefined ? [] : [{ id: move.id, kind, stripeAt: timeOf(move), feeCents }];
}

/** For `.catch`. A restricted key may lack the right to balance transactions, and all else still works. */
export function ifForbidden(error: unknown): undefined {
  if (!(error instanceof Stripe.errors.StripePermissionError)) throw error;
}

/** Expanding a hundred sources takes Stripe longer than the calls that a buyer waits for. */
const PAGE_TIMEOUT_MS = 10_000;

/** Up to 100 balance transactions with their sources, newest first. Undefined if the key may not read them. */
export function listBalancePage(
  created: Stripe.RangeQueryParam,
  after: string | undefined,
): Promise<Stripe.ApiList<Move> | undefined> {
  const page = { created, starting_after: after, limit: 100, expand: ['data.source'] };
  return askStripe('list balance transactions', (stripe) =>
    stripe.balanceTransactions.list(page, { timeout: PAGE_TIMEOUT_MS }).catch(ifForbidden),
  );
}
