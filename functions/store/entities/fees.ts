import * as z from 'zod';
import { entity, fields } from '../entity';
import { allShards, partition } from '../keys';
import { list, walkShards } from '../query';
import { record, setting, type Slot } from '../slot';

/**
 * What Stripe kept of a payment, or charged for a dispute. Like an entry of stars it never changes.
 * It moves no stars, so it stands apart from those: the fold and the lists of stars never meet it.
 */
const schema = fields({
  /** Of Stripe's balance transaction. */
  id: z.string(),
  kind: z.enum(['card', 'dispute']),
  /** When it counts: a card fee with its purchase, and a dispute's when it was booked. */
  at: z.string(),
  /** When Stripe charged it. */
  stripeAt: z.string(),
  orderId: z.string(),
  paymentIntentId: z.string(),
  /** In the order's currency. Below zero if Stripe gave a fee back. */
  feeCents: z.int(),
  /** The estimate that a card fee replaces. */
  estimateCents: z.int().optional(),
});
export type FeeEntry = z.infer<typeof schema>;

export const feeEntries = entity('fee', schema);

/** Oldest first, and read consistently. */
export async function* walkFees(span: {
  after?: string;
  before: string;
}): AsyncGenerator<FeeEntry> {
  for await (const item of walkShards(allShards('FEES'), span)) yield feeEntries.read(item);
}

const backfill = fields({
  /** The last balance transaction that was dealt with. Stripe lists the newest first. */
  after: z.string().optional(),
  finishedAt: z.string().optional(),
});

/** How far the fees of earlier orders have been filled in. */
export const feeBackfillSlot = setting('fee-backfill', backfill, {});

/** Says that the books' checkpoints after this time are out of date. */
const reopening = fields({ at: z.string(), id: z.string() });
export type Reopening = z.infer<typeof reopening>;

const reopenings = entity('reopening', reopening);

export const reopeningSlot = ({ at, id }: Reopening): Slot<Reopening | undefined> =>
  record(reopenings, partition('REOPENED'), `${at}#${id}`);

/** Earliest first. */
export function listReopenings(most: number): Promise<Reopening[]> {
  return list(reopenings, partition('REOPENED'), {}, most);
}
