import type { EventBridgeEvent } from 'aws-lambda';
import pRetry from 'p-retry';
import type Stripe from 'stripe';
import { settle } from '../payments/settle';
import { orderIdOf, transferIdOf } from '../payments/order-of-event';
import { settleTransfer } from '../payouts/settle-transfer';
import { Refusal } from '../base/refusal';

export async function handler({ detail }: EventBridgeEvent<string, Stripe.Event>): Promise<void> {
  // Lambda's own retry comes a minute later, too late for an alert when Stripe is only busy.
  await pRetry(
    async () => {
      const transferId = transferIdOf(detail);
      if (transferId) await settleTransfer(transferId);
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
