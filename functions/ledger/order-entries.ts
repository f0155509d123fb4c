import { reversedFeeCents, starsReversedBy } from '#shared/covered-fee';
import { estimatedCardFeeCents } from '#shared/money';
import { now } from '../base/ids';
import { book, type WalletCheck } from '../store/ledger-writes';
import { entrySlot, type Entry } from '../store/entities/entries';
import { cardTipSlot, type Order, type Sale } from '../store/entities/orders';
import type { Rules } from '../store/entities/settings';
import type { ReadOnlySlot } from '../store/slot';
import { readAll } from '../store/table';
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

/** An order's entries end in 1 for its purchase, 2 for a tip's gift, and r1, r2… for its reversals. */
export function orderEntrySlot(order: Order, suffix: string): ReadOnlySlot<Entry | undefined> {
  const { account, id } = lineOf(order, suffix);
  return entrySlot(account, id);
}

export async function entriesOfOrder(order: Order): Promise<Entry[]> {
  const reversals = Array.from({ length: order.reversals }, (_, index) => `r${index + 1}`);
  const found = await readAll(
    ['1', GIFT_SUFFIX, ...reversals].map((suffix) => orderEntrySlot(order, suffix)),
  );
  return found.flatMap((entry) => entry ?? []);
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

export function isDisputeEntry({ kind, reason }: Entry): boolean {
  return kind === 'reversal' && (reason === 'Chargeback' || reason === 'Dispute won');
}

/** An anonymous tip's fee goes back in step with its stars. Undefined while none has. */
export function reversedFeeStars(order: Order): number | undefined {
  const { sale } = order;
  return starsReversedBy(sale, sale.stars - receivedStars(sale), reversedCents(order)) || undefined;
}

/** The refunds and disputes that took or returned money in between, if both states name theirs. */
function stripeIdsBetween(before: Order, after: Order): string[] | undefined {
  const [was = [], is = []] = [before.reversedBy, after.reversedBy];
  const changed = [...was, ...is].filter((id) => was.includes(id) !== is.includes(id));
  return changed.length > 0 && (before.reversedBy || before.reversals === 0) ? changed : undefined;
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
    feeStars: (before.reversedFeeStars ?? 0) - (after.reversedFeeStars ?? 0) || undefined,
    reason: causeOf(before, after),
    stripeIds: stripeIdsBetween(before, after),
  };
  if (sale.kind === 'package') return entry;

  return {
    ...entry,
    earning: reversedEarning(sale.earning, reversedStars(before), reversedStars(after)),
  };
}

/** Commits an order's entries, and its buyer's wallet, together with the order itself. */
export function bookOrderEntries(
  tx: Transaction,
  { id, sale }: Order,
  entries: Entry[],
  check?: WalletCheck,
): void {
  tx.add(...book(entries, check));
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
