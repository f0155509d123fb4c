import { formatStars } from '#shared/money';
import { config } from '../base/config';
import { now } from '../base/ids';
import { assertRetry, type Attempt } from '../base/attempt';
import type { HttpEvent } from '../http/request';
import { askStripe } from '../services/stripe';
import { uncount } from '../store/entities/counters';
import { orderSlot, type Order, type Sale } from '../store/entities/orders';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { countCheckout } from './checkout-limit';

/** Stripe's least is 30 minutes, and exactly that can arrive too short. */
const SESSION_SECONDS = 35 * 60;

interface Buyer {
  senderId: string;
  email?: string | null;
}

async function createSession(
  orderId: string,
  sale: Sale,
  email?: string,
): Promise<{ sessionId: string; url: string }> {
  const page = `${config.appUrl()}${sale.kind === 'tip' ? '/guest-donate' : '/store'}`;
  const name =
    sale.kind === 'tip'
      ? `Tip for ${sale.earning.guestName}`
      : `${sale.packageName}: ${formatStars(sale.stars)}`;
  // The SDK keys its own retries. A key of ours would replay one failure for a whole day.
  const { id, url } = await askStripe((stripe) =>
    stripe.checkout.sessions.create({
      mode: 'payment',
      submit_type: 'pay',
      line_items: [
        {
          quantity: 1,
          price_data: { currency: 'usd', unit_amount: sale.amountCents, product_data: { name } },
        },
      ],
      client_reference_id: orderId,
      metadata: { orderId },
      payment_intent_data: { metadata: { orderId }, receipt_email: email },
      customer_email: email,
      expires_at: Math.floor(Date.now() / 1000) + SESSION_SECONDS,
      success_url: `${page}?order=${orderId}`,
      cancel_url: `${page}?cancelled=${orderId}`,
    }),
  );
  if (!url) throw new Error('Stripe gave a hosted checkout no address.');
  return { sessionId: id, url };
}

async function createOrder(
  attempt: Attempt,
  sale: Sale,
  counters: string[],
  email?: string,
): Promise<Order> {
  const order: Order = {
    id: attempt.id,
    fingerprint: attempt.fingerprint,
    createdAt: now(),
    dueAt: now(),
    sale,
    counters,
    ...(await createSession(attempt.id, sale, email)),
    livemode: config.stripeMode() === 'live',
    status: 'open',
    processing: false,
    refundedCents: 0,
    chargedBackCents: 0,
    reversals: 0,
  };
  return atomically(
    async (tx) => (await tx.read(orderSlot(order.id))) ?? tx.save(orderSlot(order.id), order),
  );
}

/**
 * Opens a checkout, once for each attempt. Its address is revealed only after the order is stored,
 * so nobody can pay without an order, and a failure at Stripe leaves the attempt's key unused.
 */
export async function openCheckout(
  { attempt, event }: { attempt: Attempt; event: HttpEvent },
  buyer: Buyer,
  freezeSale: () => Promise<Sale>,
): Promise<{ orderId: string; url: string }> {
  let order = await read(orderSlot(attempt.id));
  if (!order) {
    const sale = await freezeSale();
    const counters = await countCheckout(event, buyer.senderId);
    try {
      order = await createOrder(attempt, sale, counters, buyer.email ?? undefined);
    } finally {
      // Stripe failed, or a twin of this attempt stored its order first.
      if (order?.counters !== counters) await uncount(counters);
    }
  }
  assertRetry(attempt, order.fingerprint);
  return { orderId: order.id, url: order.url };
}
