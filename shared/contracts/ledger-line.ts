import * as z from 'zod';
import { recipients } from '../panel';

export const transaction = z.object({
  id: z.string(),
  type: z.enum(['PURCHASE', 'USAGE', 'ADJUSTMENT']),
  /** Signed stars. */
  amount: z.int(),
  details: z.string(),
  timestamp: z.string(),
  metadata: z.object({
    kind: z.enum([
      'purchase',
      'gift',
      'reversal',
      'adjustment',
      'take-back',
      'payout',
      'write-off',
      'payout-return',
      'share',
    ]),
    guestId: z.string().optional(),
    /** In place of `guestId`. The whole panel's `parts` add up to `guestStars`. */
    recipient: z.enum(recipients).optional(),
    parts: z.array(z.object({ guestId: z.string(), stars: z.int() })).optional(),
    /** A gift that began after its show had ended. */
    late: z.boolean().optional(),
    /** On a tip that was paid elsewhere, and on the `take-back` that voids it. `amount` is then 0. */
    outside: z.object({ source: z.string(), externalId: z.string().optional() }).optional(),
    /** The round that it counts in, and the poll's option that it votes for. */
    roundId: z.string().optional(),
    optionId: z.string().optional(),
    guestName: z.string().optional(),
    /** What the guest gained or lost. */
    guestStars: z.int().optional(),
    message: z.string().optional(),
    anonymous: z.boolean().optional(),
    feeStars: z.int().optional(),
    /** A purchase's package, a reversal's cause, or what an admin gave for an adjustment. */
    reason: z.string().optional(),
    orderId: z.string().optional(),
    /** Paid by card (positive), returned to a card (negative) or paid out to a guest. */
    amountCents: z.int().optional(),
    /** The part of `amountCents` that covers the card fee. */
    coveredFeeCents: z.int().optional(),
    /** In a user's history: a tip that they paid by card, or its reversal. `amount` is then 0. */
    cardTip: z.boolean().optional(),
    showId: z.string().optional(),
    /** The admin who made the entry. */
    by: z.string().optional(),
  }),
  /** `clerkId` and `stars` are null where no wallet took part: card tips and payouts. */
  user: z.object({
    clerkId: z.string().nullable(),
    username: z.string(),
    stars: z.int().nullable(),
    imageUrl: z.string().nullable(),
  }),
});
export type LedgerLine = z.infer<typeof transaction>;
