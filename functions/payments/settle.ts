import { readPayment, sendReceipt, type Payment } from './read-payment';
import { isWorthWatching } from './watch-order';
import { now } from '../base/ids';
import { logError } from '../base/log';
import { enterOnPayment } from '../contests/enter';
import { contestsSlot } from '../store/entities/contests';
import { uncount } from '../store/entities/counters';
import { walletSlot, type Entry } from '../store/entities/entries';
import { foldHeadSlot } from '../store/entities/fold-head';
import { orderSlot, paymentSlot, type Order } from '../store/entities/orders';
import { rulesSlot } from '../store/entities/settings';
import { readAll } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { bookFees } from '../ledger/book-fees';
import { atGiftsShare } from '../ledger/earlier-shares';
import {
  bookOrderEntries,
  paymentEntries,
  reversalEntry,
  reversedCents,
  reversedFeeStars,
} from '../ledger/order-entries';

const MINUTE_MS = 60_000;

/** The sweep asks about an open order less often as it ages, and at least hourly. */
function nextCheck(order: Order): string {
  const ageMs = Date.now() - Date.parse(order.createdAt);
  return new Date(
    Date.now() + Math.min(Math.max(ageMs / 2, MINUTE_MS), 60 * MINUTE_MS),
  ).toISOString();
}

const FEE_WAIT_MS = 7 * 24 * 60 * MINUTE_MS;

/** In case `charge.updated` is lost. The wait doubles from an hour, and after a week the estimate stays. */
function nextFeeCheck(paidAt: string): string | undefined {
  const ageMs = Date.now() - Date.parse(paidAt);
  return ageMs < FEE_WAIT_MS
    ? new Date(Date.now() + Math.max(ageMs, 60 * MINUTE_MS)).toISOString()
    : undefined;
}

async function bookPayment(
  tx: Transaction,
  order: Order,
  payment: Payment & { state: 'paid' },
): Promise<Order> {
  const { paymentIntentId, receiptUrl, refundedCents, chargedBackCents, disputeStatus } = payment;
  const paid = {
    ...order,
    paidAt: order.paidAt ?? now(),
    paymentIntentId,
    receiptUrl: order.erased ? undefined : receiptUrl,
    refundedCents,
    chargedBackCents,
    disputeStatus,
    reversedBy: payment.reversedBy,
  };
  paid.status = reversedCents(paid) === order.sale.amountCents ? 'reversed' : 'paid';

  const entries: Entry[] = [];
  if (!order.paidAt) {
    const [rules, { lastSeq }, contests] = await readAll([
      rulesSlot(),
      foldHeadSlot(),
      contestsSlot(),
    ]);
    if (order.sale.kind === 'tip') {
      const { earning, missed } = enterOnPayment(order.sale.earning, contests, paid.paidAt);
      paid.sale = { ...order.sale, earning };
      if (missed.length > 0) paid.missed = missed;
    }
    entries.push(...paymentEntries(paid, rules));
    tx.save(paymentSlot(paymentIntentId), { orderId: order.id });
    if (order.sale.kind === 'tip' && !order.sale.late) paid.paidAfterSeq = lastSeq;
  }
  if (reversedCents(paid) !== reversedCents(order)) {
    paid.reversals += 1;
    paid.reversedFeeStars = reversedFeeStars(paid);
    entries.push(await atGiftsShare(reversalEntry(order, paid), paid.paidAt));
  }
  paid.watched = await isWorthWatching(tx, paid, entries);
  // That rests on the buyer's wallet, from which a gift may be on its way.
  const { sale } = order;
  const wallet =
    sale.kind === 'package' && paid.reversals > 0
      ? await tx.read(walletSlot(sale.clerkId))
      : undefined;
  bookOrderEntries(tx, order, entries, wallet && { version: wallet.version });
  const purchase = entries.find(({ kind }) => kind === 'purchase');
  const booked = await bookFees(tx, paid, payment.fees, purchase);
  return { ...booked, dueAt: booked.cardFee === undefined ? nextFeeCheck(paid.paidAt) : undefined };
}

async function apply(tx: Transaction, order: Order, payment: Payment): Promise<Order> {
  const checked: Order = { ...order, dueAt: undefined, processing: false };
  if (payment.state === 'mismatch') {
    logError('A payment does not match its order', {
      harm: 'payments-not-booked',
      orderId: order.id,
    });
    return { ...checked, problem: payment.problem };
  }
  if (payment.state === 'paid') return bookPayment(tx, checked, payment);
  if (order.paidAt) return checked;
  if (payment.state === 'over') return { ...checked, status: 'expired' };
  return { ...checked, processing: payment.state === 'processing', dueAt: nextCheck(order) };
}

/**
 * Reads a payment's present state from Stripe and books the difference. Events, the return page
 * and the sweep all call this, often at once. The order is read before Stripe is asked and is always
 * written, so a call whose answer from Stripe has been overtaken fails its commit and starts over.
 */
export async function settle(orderId: string): Promise<Order | undefined> {
  const result = await atomically(async (tx) => {
    const before = await tx.read(orderSlot(orderId));
    if (!before) return undefined;
    const payment = await readPayment(before);
    return {
      before,
      payment,
      after: tx.save(orderSlot(orderId), await apply(tx, before, payment)),
    };
  });
  if (result?.payment.state === 'paid' && !result.before.paidAt) {
    await Promise.all([uncount(result.after.counters), sendReceipt(result.payment)]);
  }
  return result?.after;
}

/** Has the sweep settle an order once this time has come. */
export function markDue(orderId: string, dueAt: string): Promise<void> {
  return atomically(async (tx) => {
    const order = await tx.read(orderSlot(orderId));
    if (order) tx.save(orderSlot(orderId), { ...order, dueAt });
  });
}
