import { setting, type Slot } from '../slot';

export interface StripeRefusal {
  at: string;
  /** What was asked of Stripe, such as "open a checkout". */
  action: string;
  /** Stripe's error code, if it gave one. */
  code?: string;
  /** For the owner. It holds no key and no buyer's address. */
  cause: string;
}

export const stripeRefusalSlot = (): Slot<{ latest: StripeRefusal | null }> =>
  setting<{ latest: StripeRefusal | null }>('stripe-refusal', { latest: null });
