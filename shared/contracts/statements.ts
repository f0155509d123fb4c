import * as z from 'zod';
import { limits } from '../limits';
import { id, flag, line, wholeNumber } from './fields';

export const statement = z.object({
  id: z.string(),
  guestId: z.string(),
  guestName: z.string(),
  /** When it was recorded. */
  paidAt: z.string(),
  stars: z.int(),
  /** The stars' value before the guest's share. */
  valueCents: z.int(),
  sharePercent: z.int(),
  /** Some stars kept an earlier share, and `sharePercent` is the rounded average. */
  mixedShares: z.boolean().optional(),
  amountCents: z.int(),
  /** The day and the reference that the admin gave for a payment by hand. */
  paidOn: z.string().optional(),
  reference: z.string().optional(),
  /** Oldest first. A line with no id stands for several. Earlier releases named no shows. */
  shows: z
    .array(
      z.object({
        id: z.string(),
        title: z.string(),
        date: z.string().nullable(),
        stars: z.int(),
        amountCents: z.int(),
      }),
    )
    .optional(),
  /** For a payout by Stripe Connect. One that fails leaves no statement. */
  transfer: z
    .object({
      status: z.enum(['sending', 'paid', 'reversed']),
      stripeId: z.string().optional(),
      returnedCents: z.int(),
    })
    .optional(),
});
export type Statement = z.infer<typeof statement>;

/** Exactly what to clear, and the guest's two totals of what was cleared before. 409 if those moved. */
export const seen = z.object({
  stars: wholeNumber('Stars'),
  valueMillicents: wholeNumber('valueMillicents'),
  starsCleared: wholeNumber('starsCleared'),
  clearedMillicents: wholeNumber('clearedMillicents'),
});
export type Seen = z.infer<typeof seen>;

/** How a payment by hand is told from others. */
export const paymentNote = {
  paidOn: z.iso.date('The date must be a day, such as 2027-01-31.').optional(),
  reference: line('The reference', limits.payoutReferenceLength)
    .transform((typed) => typed || undefined)
    .optional(),
};

export function payoutBatch(most: number) {
  return z.object({
    guests: z
      .array(z.object({ id, seen, expectedAmountCents: wholeNumber('expectedAmountCents') }))
      .min(1, 'Pick at least one guest.')
      .max(most, `Send at most ${most} guests at a time.`)
      .refine(
        (guests) => new Set(guests.map((guest) => guest.id)).size === guests.length,
        'A guest can be paid only once in a batch.',
      ),
    /** All shows, oldest first, if absent. */
    showIds: z.array(z.string().max(100)).max(limits.showsPerPayout).optional(),
    includeFlagged: flag('includeFlagged').default(false),
  });
}
export type PayoutBatch = z.infer<ReturnType<typeof payoutBatch>>;

/** What became of one guest's payout. With a `problem`, their stars are still owed. */
const outcome = z.object({
  guestId: z.string(),
  statement: statement.optional(),
  problem: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type PayoutOutcome = z.infer<typeof outcome>;

export const payoutOutcomes = z.object({ outcomes: z.array(outcome) });
