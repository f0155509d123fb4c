import * as z from 'zod';
import { accountStates } from '#shared/contracts/transfers';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { record, setting, type Slot } from '../slot';

/** Whether the producer pays guests through Stripe Connect. */
export const connectSlot = setting('connect', fields({ enabled: z.boolean() }), { enabled: false });

/** A guest's account at Stripe, as it was last read. Their name and bank details stay at Stripe. */
const schema = fields({
  state: z.enum(accountStates),
  /** Absent if Stripe would open none. */
  accountId: z.string().optional(),
  /** An account that was opened with a test key does not exist for a live one. */
  livemode: z.boolean(),
  country: z.string(),
  /** An admin has said that this account is the guest's. */
  confirmed: z.boolean(),
  /** Why the last transfer failed, until one succeeds. */
  problem: z.string().optional(),
});
export type Payee = z.infer<typeof schema>;

const payees = entity('payee', schema);

export const payeeSlot = (guestId: string): Slot<Payee | undefined> =>
  record(payees, partition('PAYEE', guestId), 'ACCOUNT');
