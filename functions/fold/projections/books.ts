import { estimatedCardFeeCents } from '#shared/money';
import { addUp } from '../../base/add-up';
import { walletOwner, type Entry } from '../../store/entities/entries';
import type { Books } from '../../store/entities/fold-head';
import type { Projection } from '../projection';

/** What was counted for a purchase that records no fee. Changing it would fail every audit. */
const UNRECORDED_FEE = { basisPoints: 290, fixedCents: 30 };

type CardCounts = Partial<
  Pick<Books, 'paidCents' | 'reversedCents' | 'cardFeeCents' | 'coveredFeeCents'>
>;

/** What an entry moved by card. */
export function cardCountsOf({
  kind,
  amountCents = 0,
  cardFeeCents,
  coveredFeeCents,
}: Entry): CardCounts {
  if (kind === 'reversal') return { reversedCents: -amountCents, coveredFeeCents };
  if (kind !== 'purchase') return {};
  return {
    paidCents: amountCents,
    coveredFeeCents,
    cardFeeCents: cardFeeCents ?? estimatedCardFeeCents(amountCents, UNRECORDED_FEE),
  };
}

/** What an entry adds to the totals of all time. */
export function booksOf(entry: Entry): Partial<Books> {
  return {
    ...cardCountsOf(entry),
    entries: 1,
    walletStars: walletOwner(entry.account) ? entry.amount : 0,
    paidOutCents: entry.kind === 'payout' || entry.kind === 'payout-return' ? entry.amountCents : 0,
  };
}

export const books: Projection = {
  writes: () => [],
  start:
    () =>
    ({ entries, head }) => {
      head.books = entries.map(booksOf).reduce<Books>(addUp, head.books);
    },
};
