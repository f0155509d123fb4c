import { walletSlot, type Entry } from '../store/entities/entries';
import type { Order } from '../store/entities/orders';
import type { Transaction } from '../store/transaction';
import { disputeEffect } from './disputes';

/**
 * Whether guests could still lose stars over an order, once these entries of it are booked: its
 * dispute is open, or its reversal leaves the buyer's wallet in debt.
 */
export async function isWorthWatching(
  tx: Transaction,
  { sale, disputeStatus, reversals }: Order,
  entries: Entry[],
): Promise<boolean> {
  const isDisputed = disputeEffect(disputeStatus)?.open ?? false;
  if (sale.kind !== 'package' || reversals === 0) return isDisputed;
  const wallet = await tx.read(walletSlot(sale.clerkId));
  return isDisputed || entries.reduce((stars, { amount }) => stars + amount, wallet.stars) < 0;
}
