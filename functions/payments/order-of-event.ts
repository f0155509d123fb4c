import type Stripe from 'stripe';
import { config } from '../base/config';
import { askStripe, idOf } from '../services/stripe';
import { orderSlot, paymentSlot } from '../store/entities/orders';
import { read } from '../store/table';

type Subject = Stripe.Checkout.Session | Stripe.Charge | Stripe.Refund | Stripe.Dispute;

/** The paid order that a refund's or dispute's event is about, without asking Stripe. */
export async function bookedOrderIdOf(event: Stripe.Event): Promise<string | undefined> {
  const paymentIntentId = idOf((event.data.object as Subject).payment_intent);
  return paymentIntentId && (await read(paymentSlot(paymentIntentId)))?.orderId;
}

/** The transfer that an event is about. One that was made in Stripe's dashboard has no group. */
export function transferIdOf({ type, data }: Stripe.Event): string | undefined {
  const isTransfer = type.startsWith('transfer.');
  return (isTransfer && (data.object as Stripe.Transfer).transfer_group) || undefined;
}

/** The order that an event is about. The account may take other payments too; those have none. */
export async function orderIdOf(event: Stripe.Event): Promise<string | undefined> {
  if (event.livemode !== (config.stripeMode() === 'live')) return undefined;
  const subject = event.data.object as Subject;
  if (subject.object === 'checkout.session') return subject.metadata?.orderId;

  const paymentIntentId = idOf(subject.payment_intent);
  const booked = await bookedOrderIdOf(event);
  if (event.type === 'charge.updated') {
    // It is heard only for the fee that it announces, so it is worth a call only while that is awaited.
    const order = booked && (await read(orderSlot(booked)));
    return order && order.cardFee === undefined ? booked : undefined;
  }
  if (booked || !paymentIntentId) return booked;
  // A refund's event can come before the payment's.
  const { data } = await askStripe('find a payment', (stripe) =>
    stripe.checkout.sessions.list({ payment_intent: paymentIntentId, limit: 1 }),
  );
  return data[0]?.metadata?.orderId;
}
