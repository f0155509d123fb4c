import * as z from 'zod';
import { contract } from './contract';
import { day, inOrder, IN_ORDER } from './days';
import { job } from './jobs';
import { done, pageQuery, pagination } from './shapes';

/** Where the money stands at a moment. `held` = `owed` − `overpaid` + `unspent` + `producer`. */
const balances = z.object({
  /** All that came in, less reversals, fees and payouts to guests. */
  heldCents: z.int(),
  owedCents: z.int(),
  /** Paid to guests for gifts that were reversed later. Their next gifts make it up. */
  overpaidCents: z.int(),
  /** The wallets above zero, valued at the rate of that moment. */
  unspentStars: z.int(),
  unspentCents: z.int(),
  /** The wallets below zero. They count toward nothing else. */
  debtStars: z.int(),
  debtCents: z.int(),
  producerCents: z.int(),
});
export type Balances = z.infer<typeof balances>;

const books = z.object({
  from: z.string(),
  to: z.string(),
  timeZone: z.string(),
  currency: z.string(),
  /** The last day is over. Only a true card fee, in place of its estimate, can still change it. */
  ended: z.boolean(),
  opening: balances,
  closing: balances,

  payments: z.int(),
  paidCents: z.int(),
  /** What tippers added for the card fee, less what went back to them. */
  coveredFeeCents: z.int(),
  /** Refunds and chargebacks, less failed refunds and disputes won. */
  reversedCents: z.int(),
  /** The part of that which disputes moved. */
  chargedBackCents: z.int(),
  /** Stripe's own figure where it is known, and otherwise the estimate. */
  cardFeeCents: z.int(),
  /** The part of that which is still an estimate, and for how many payments. */
  stillEstimatedCents: z.int(),
  stillEstimatedPayments: z.int(),
  disputeFeeCents: z.int(),
  /** `paidCents` less reversals and both fees. */
  netCents: z.int(),
  /** What the stars of tips paid elsewhere are worth. Never part of the card takings. */
  outsideCents: z.int(),

  /** At the guests' shares, less reversals. */
  guestEarnedCents: z.int(),
  /** The part of that which came of changing a share. */
  shareChangeCents: z.int(),
  writtenOffCents: z.int(),
  /** Less transfers that came back. */
  paidOutCents: z.int(),
  /** The part of that which went through Stripe Connect. */
  transferredCents: z.int(),
  /** Net and outside takings and write-offs, less guests' earnings and the rise in unspent stars. */
  producerCents: z.int(),

  /** What all wallets together gained or lost. */
  walletStars: z.object({ bought: z.int(), reversed: z.int(), adjusted: z.int(), given: z.int() }),
});
export type Books = z.infer<typeof books>;

/** Opening + earned − paid − written off = closing. A balance is below zero if overpaid. */
const guestTotals = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  stars: z.int(),
  openingCents: z.int(),
  earnedCents: z.int(),
  paidCents: z.int(),
  transferredCents: z.int(),
  writtenOffCents: z.int(),
  closingCents: z.int(),
});
export type GuestTotals = z.infer<typeof guestTotals>;

/** Without them, the present month. */
const days = { from: day('From').optional(), to: day('To').optional() };

/** In place of the figures, while a long ledger is being summed. The work is kept: ask again. */
const catchingUp = z.literal(true).optional();

// A read saves the checkpoints that it works out, and so needs to write.
export const bookRoutes = {
  getBooks: contract({
    method: 'GET',
    path: '/api/admin/books',
    summary:
      "The books for days in the show's zone, both included. While the reply has `catchingUp`, ask again",
    access: 'finance',
    needs: ['table:write'],
    query: z.object(days).refine(inOrder, IN_ORDER),
    reply: z.object({ books: books.optional(), catchingUp }),
  }),
  listGuestTotals: contract({
    method: 'GET',
    path: '/api/admin/books/guests',
    summary: 'What each guest earned, was paid and is owed for those days, the best paid first',
    access: 'finance',
    needs: ['table:write'],
    query: pageQuery.extend(days).refine(inOrder, IN_ORDER),
    reply: z.object({ guests: z.array(guestTotals), pagination, catchingUp }),
  }),
  startBooksJob: contract({
    method: 'POST',
    path: '/api/admin/books/jobs',
    summary:
      "Start a job that writes the journal or the guests' totals to a CSV file, or reconciles with Stripe",
    access: 'finance',
    needs: ['table:write', 'bus'],
    body: z
      .object({
        kind: z.enum(
          ['journal', 'guest-totals', 'reconciliation'],
          'Kind must be journal, guest-totals or reconciliation.',
        ),
        ...days,
      })
      .refine(inOrder, IN_ORDER),
    reply: z.object({ job }),
  }),
  rebuildBooks: contract({
    method: 'POST',
    path: '/api/admin/books/rebuild',
    summary: 'Sum the books from the ledger again, and look again for fees that are not booked',
    access: 'admin',
    needs: ['table:write'],
    reply: done,
  }),
};
