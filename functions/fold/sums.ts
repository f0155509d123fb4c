import { estimatedCardFeeCents } from '#shared/money';
import { walletOwner, type Entry } from '../store/entities/entries';
import type { Slot } from '../store/slot';
import {
  guestTally,
  minuteTally,
  showGuestTally,
  supporterTally,
  type Books,
  type Counts,
  type Tally,
} from '../store/entities/tallies';

export function addUp<T extends Record<string, number | undefined>>(sums: T, more: Partial<T>): T {
  const result: Record<string, number | undefined> = { ...sums };
  for (const [name, amount] of Object.entries<number | undefined>(more)) {
    if (amount) result[name] = (result[name] ?? 0) + amount;
  }
  return result as T;
}

function cardCounts({ kind, amountCents = 0 }: Entry): Counts {
  if (kind === 'reversal') return { reversedCents: -amountCents };
  if (kind !== 'purchase') return {};
  return { payments: 1, paidCents: amountCents, cardFeeCents: estimatedCardFeeCents(amountCents) };
}

/** What an entry adds to the totals of all time. */
export function booksOf(entry: Entry): Partial<Books> {
  const { paidCents, reversedCents, cardFeeCents } = cardCounts(entry);
  return {
    entries: 1,
    walletStars: walletOwner(entry.account) ? entry.amount : 0,
    paidOutCents: entry.kind === 'payout' ? entry.amountCents : 0,
    paidCents,
    reversedCents,
    cardFeeCents,
  };
}

/** What an entry adds to which tallies. The fold applies this, and the audit recomputes it. */
export function talliesOf(entry: Entry): { slot: Slot<Tally>; counts: Counts }[] {
  const { earning, showId, feeStars } = entry;
  const isGift = entry.kind === 'gift';
  const tallies: ReturnType<typeof talliesOf> = [];

  if (showId && entry.kind !== 'take-back') {
    const counts = isGift ? { stars: earning?.stars } : cardCounts(entry);
    tallies.push({ slot: minuteTally(showId, entry.at), counts });
  }
  if (showId && earning) {
    const { guestId, supporterId, stars, valueMillicents } = earning;
    const counts = { stars, valueMillicents, gifts: Number(isGift) };
    tallies.push({ slot: guestTally(guestId), counts });
    tallies.push({ slot: showGuestTally(showId, guestId), counts: { ...counts, feeStars } });
    if (supporterId) tallies.push({ slot: supporterTally(showId, supporterId), counts: { stars } });
  }
  return tallies;
}
