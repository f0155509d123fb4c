import * as z from 'zod';
import { fields } from '../entity';
import { setting } from '../slot';

const refusal = fields({
  at: z.string(),
  /** What was asked of Stripe, such as "open a checkout". */
  action: z.string(),
  /** Stripe's error code, if it gave one. */
  code: z.string().optional(),
  /** For the owner. It holds no key and no buyer's address. */
  cause: z.string(),
});
export type StripeRefusal = z.infer<typeof refusal>;

export const stripeRefusalSlot = setting('stripe-refusal', fields({ latest: refusal.nullable() }), {
  latest: null,
});
