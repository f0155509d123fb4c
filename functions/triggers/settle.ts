import type { EventBridgeEvent } from 'aws-lambda';
import pRetry from 'p-retry';
import type Stripe from 'stripe';
import { settle } from '../payments/settle';
import { orderIdOf } from '../payments/order-of-event';
import { Refusal } from '../base/refusal';

export async function handler({ detail }: EventBridgeEvent<string, Stripe.Event>): Promise<void> {
  // Lambda's own retry comes a minute later, too late for an alert when Stripe is only busy.
  await pRetry(
    async () => {
      const orderId = await orderIdOf(detail);
      if (orderId) await settle(orderId);
    },
    {
      shouldRetry: ({ error }) => error instanceof Refusal && error.status === 429,
      retries: 5,
      minTimeout: 250,
      randomize: true,
    },
  );
}
