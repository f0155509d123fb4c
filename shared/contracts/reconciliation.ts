import * as z from 'zod';

export const differenceKinds = [
  /** Stripe has a payment for an Ovation order that the table does not know, as after a restore. */
  'unknown_payment',
  /** Stripe moved money for a known order, or made a transfer, that the books lack. */
  'not_booked',
  'not_at_stripe',
  'amount_differs',
  /** Both have it, on different sides of the range's first or last day. */
  'other_period',
  'estimated_fee',
  /** Stripe's own bills, and fees on anything but a payment or a dispute. */
  'stripe_charge',
  /** A payout to the bank, or a top-up from it. */
  'bank',
  /** Whatever else the Stripe account does. */
  'not_ovation',
] as const;

/** Each amount is what the Stripe balance gained or lost by that side's record. */
const difference = z.object({
  kind: z.enum(differenceKinds),
  at: z.string(),
  message: z.string(),
  stripeId: z.string().optional(),
  orderId: z.string().optional(),
  stripeCents: z.int(),
  booksCents: z.int(),
});
export type Difference = z.infer<typeof difference>;

/** `stripeCents` − `booksCents` is exactly the sum of all differences. */
export const reconciliation = z.object({
  stripeCents: z.int(),
  booksCents: z.int(),
  /** Payments, reversals, fees and transfers on which both agree. */
  matched: z.int(),
  byKind: z.array(z.object({ kind: z.enum(differenceKinds), count: z.int(), cents: z.int() })),
  /** The first 200, the gravest kinds first. The job's file has them all. */
  differences: z.array(difference),
});
export type Reconciliation = z.infer<typeof reconciliation>;
