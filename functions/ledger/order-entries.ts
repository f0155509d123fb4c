import { reversedFeeCents, starsReversedBy } from '#shared/covered-fee';
import { estimatedCardFeeCents } from '#shared/money';
import { now } from '../base/ids';
import { book } from '../store/ledger-writes';
import type { Entry } from '../store/entities/entries';
import { cardTipSlot, type Order, type Sale } from '../store/entities/orders';
import type { Rules } from '../store/entities/settings';
import type { Transaction } from '../store/transaction';
import { reversedEarning } from './earning-parts';
import { needsApproval } from './gift-rules';

/** Refunds and chargebacks can overlap, and a dispute can exceed the charge. */
export function reversedCents({ sale, refundedCents, chargedBackCents }: Order): number {
  return Math.min(refundedCents + chargedBackCents, sale.amountCents);
}

/** What the wallet or, for a tip, the guest gets. */
export function receivedStars(sale: Sale): number {
  return sale.kind === 'tip' ? sale.earning.stars : sale.stars;
}

export function reversedStars(order: Order): number {
  return starsReversedBy(order.sale, receivedStars(order.sale), reversedCents(order));
}

const GIFT_SUFFIX = '2';

/** Also the id of a tip's alert. */
export function giftEntryId(orderId: string): string {
  return `${orderId}-${GIFT_SUFFIX}`;
}

function lineOf({ id, sale }: Order, suffix: string): Omit<Entry, 'kind' | 'amount'> {
  const line = {
    id: `${id}-${suffix}`,
    at: now(),
    orderId: id,
    showId: sale.showId,
    currency: sale.currency,
  };
  return sale.kind === 'package'
    ? { ...line, account: `user:${sale.clerkId}`, holder: sale.username }
    : { ...line, account: `order:${id}`, holder: sale.note.name || 'Anonymous' };
}

/** A package credits the wallet. A tip buys stars and gives them at once. */
export function paymentEntries(order: Order, rules: Rules): Entry[] {
  const { sale } = order;
  const purchase: Entry = {
    ...lineOf(order, '1'),
    kind: 'purchase',
    amount: sale.stars,
    amountCents: sale.amountCents,
    coveredFeeCents: sale.coveredFeeCents,
    cardFeeCents: estimatedCardFeeCents(sale.amountCents, rules.cardFee),
  };
  if (sale.kind === 'package') return [{ ...purchase, reason: sale.packageName }];

  const { earning, note, late } = sale;
  // Monitor mode may have been turned on while the tipper was paying.
  const held = sale.held || needsApproval(note, rules);
  const gift = {
    earning,
    note,
    held,
    late,
    amount: -sale.stars,
    feeStars: sale.stars - earning.stars,
  };
  return [purchase, { ...lineOf(order, GIFT_SUFFIX), kind: 'gift', ...gift }];
}

function causeOf(before: Order, after: Order): string {
  if (after.chargedBackCents > before.chargedBackCents) return 'Chargeback';
  if (after.chargedBackCents < before.chargedBackCents) return 'Dispute won';
  return after.refundedCents > before.refundedCents ? 'Refund' : 'Refund failed';
}

/** Books the difference between two states of an order, so that rounding never adds up. */
export function reversalEntry(before: Order, after: Order): Entry {
  const { sale } = after;
  const amount = reversedStars(before) - reversedStars(after);
  const feeCents = (order: Order): number => reversedFeeCents(sale, reversedCents(order));
  const entry: Entry = {
    ...lineOf(after, `r${after.reversals}`),
    kind: 'reversal',
    amount,
    amountCents: reversedCents(before) - reversedCents(after),
    coveredFeeCents: feeCents(before) - feeCents(after) || undefined,
    reason: causeOf(before, after),
  };
  if (sale.kind === 'package') return entry;

  return {
    ...entry,
    earning: reversedEarning(sale.earning, reversedStars(before), reversedStars(after)),
  };
}

/** Commits an order's entries, and its buyer's wallet, together with the order itself. */
export function bookOrderEntries(tx: Transaction, { id, sale }: Order, entries: Entry[]): void {
  tx.add(...book(entries));
  if (sale.kind !== 'tip' || !sale.tipper) return;
  // A tip's purchase and gift make one line of its tipper's history.
  for (const entry of entries.filter(({ kind }) => kind !== 'purchase')) {
    tx.save(cardTipSlot(sale.tipper.clerkId, entry.id), {
      orderId: id,
      entryId: entry.id,
      at: entry.at,
      amountCents: entry.amountCents ?? sale.amountCents,
    });
  }
}
