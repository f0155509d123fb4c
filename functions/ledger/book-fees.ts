import { now } from '../base/ids';
import { cardCountsOf } from '../fold/projections/books';
import { COMPLETE_AFTER_MS } from '../store/entities/checkpoints';
import type { Entry } from '../store/entities/entries';
import { reopeningSlot, type FeeEntry } from '../store/entities/fees';
import type { Order } from '../store/entities/orders';
import { bookFee } from '../store/ledger-writes';
import { insert, type Transaction } from '../store/transaction';
import { orderEntrySlot } from './order-entries';

/** The fee on one of Stripe's balance transactions, in the order's currency. */
export type StripeFee = Pick<FeeEntry, 'id' | 'kind' | 'stripeAt' | 'feeCents'>;

type PaidOrder = Order & { paymentIntentId: string };

function entryOf({ id, paymentIntentId }: PaidOrder, fee: StripeFee, at: string): FeeEntry {
  return { ...fee, at, orderId: id, paymentIntentId };
}

function bookCardFee(tx: Transaction, order: PaidOrder, fee: StripeFee, purchase: Entry): void {
  const entry = entryOf(order, fee, purchase.at);
  tx.add(bookFee({ ...entry, estimateCents: cardCountsOf(purchase).cardFeeCents }));
  // It counts at its purchase's time, which a checkpoint may have passed, or may pass before this commits.
  if (Date.now() - Date.parse(entry.at) > COMPLETE_AFTER_MS / 2)
    tx.add(insert(reopeningSlot(entry), { at: entry.at, id: entry.id }));
}

/**
 * Books those of an order's fees that it does not have yet, and returns the order to save with them.
 * `purchase` is its entry, if this same transaction books it.
 */
export async function bookFees(
  tx: Transaction,
  order: PaidOrder,
  fees: StripeFee[],
  purchase?: Entry,
): Promise<Order> {
  const after = { ...order };
  for (const fee of fees) {
    const { id, kind, feeCents } = fee;
    if (kind === 'dispute' && feeCents !== 0 && after.disputeFees?.[id] === undefined) {
      after.disputeFees = { ...after.disputeFees, [id]: feeCents };
      tx.add(bookFee(entryOf(order, fee, now())));
    }
    if (kind !== 'card' || after.cardFee !== undefined) continue;
    // On interchange-plus pricing the fee is billed apart, and this figure stays 0 for good.
    after.cardFee = feeCents === 0 ? null : { id, feeCents };
    if (!after.cardFee) continue;
    const bought = purchase ?? (await tx.read(orderEntrySlot(order, '1')));
    if (!bought) throw new Error('A paid order has no purchase.');
    bookCardFee(tx, order, fee, bought);
  }
  return after;
}
