import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { walk } from '../query';
import { record, type Slot } from '../slot';
import { atomically } from '../transaction';

/** A payout through Stripe Connect. Its id is its payout entry's, and Stripe's `transfer_group`. */
const schema = fields({
  id: z.string(),
  guestId: z.string(),
  /** The guest's account at Stripe, as an admin confirmed it. */
  accountId: z.string(),
  startedAt: z.string(),
  currency: z.string(),
  amountCents: z.int(),
  livemode: z.boolean(),
  /**
   * - `sending`: the stars are cleared, and Stripe may or may not have made the transfer.
   * - `paid`: Stripe has made it. Part of it may have been reversed since.
   * - `failed`: Stripe has not made it and never will. The stars have returned.
   * - `reversed`: all of it came back, and so have the stars.
   */
  status: z.enum(['sending', 'paid', 'failed', 'reversed']),
  /** Stripe's `tr_…`, known once it is `paid`. */
  stripeId: z.string().optional(),
  /** How much has come back, and in how many `payout-return` entries. */
  returnedCents: z.int(),
  returns: z.int(),
  /** Why it failed. */
  problem: z.string().optional(),
  /** Until then only the call that set this may ask Stripe to make it. */
  claimedUntil: z.string().optional(),
  /** When the sweep should next ask Stripe about it, if at all. */
  dueAt: z.string().optional(),
});
export type Transfer = z.infer<typeof schema>;

const transfers = entity('transfer', schema);

export const transferSlot = (id: string): Slot<Transfer | undefined> =>
  record(transfers, partition('TRANSFER', id), id, ({ dueAt }) =>
    dueAt ? { duePk: partition('UNSENT'), dueSk: dueAt } : {},
  );

/** Longest overdue first. */
export async function* dueTransferIds(by: string): AsyncGenerator<string> {
  for await (const { sk } of walk(partition('UNSENT'), { index: 'due', before: by })) yield sk;
}

/** Has the next sweep settle a transfer. An id that is none of this show's is ignored. */
export function markTransferDue(id: string): Promise<void> {
  return atomically(async (tx) => {
    const transfer = await tx.read(transferSlot(id));
    if (transfer) tx.save(transferSlot(id), { ...transfer, dueAt: new Date(0).toISOString() });
  });
}
