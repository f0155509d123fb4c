import Stripe from 'stripe';
import { paymentRoutes } from '#shared/contracts/payments';
import { Refusal } from '../../base/refusal';
import { rawBody, type HttpEvent } from '../../http/request';
import { route } from '../../http/route';
import { publish } from '../../services/bus';
import { secret } from '../../services/secrets';

async function signedByStripe(event: HttpEvent): Promise<undefined> {
  const signingSecret = await secret('stripe-webhook-secret');
  try {
    await Stripe.webhooks.constructEventAsync(
      rawBody(event),
      event.headers['stripe-signature'] ?? '',
      signingSecret,
    );
  } catch {
    throw new Refusal(400, 'bad_signature', 'The request is not an event signed by Stripe.');
  }
}

export const handler = route(
  paymentRoutes.receiveStripeWebhook,
  async ({ body }) => {
    // An event is only a cue, so the buyer's details need not travel on, or rest in a dead-letter queue.
    const { id, type, livemode, data } = body as unknown as Stripe.Event;
    const { object, metadata, payment_intent } = data.object as Stripe.Checkout.Session;
    const { transfer_group } = data.object as Stripe.Transfer;
    const subject = {
      object,
      payment_intent,
      transfer_group,
      metadata: { orderId: metadata?.orderId },
    };
    await publish('stripe', type, { id, type, livemode, data: { object: subject } });
    return { received: true };
  },
  signedByStripe,
);
