import { conflict } from '../base/refusal';
import { askStripe } from '../services/stripe';
import { isRefusal } from '../services/stripe-refusal';
import { orderSlot, type Order, type Sale } from '../store/entities/orders';
import { read } from '../store/table';
import { settle } from './settle';

export interface Buyer {
  clerkId?: string;
  deviceId?: string;
}

function isBuyer({ clerkId, deviceId }: Buyer, sale: Sale): boolean {
  if (sale.kind === 'package') return sale.clerkId === clerkId;
  if (!sale.tipper) return sale.note.senderId === deviceId;
  return sale.tipper.clerkId === clerkId || sale.tipper.deviceId === deviceId;
}

function refuseIfPaid({ paidAt, processing, problem }: Order): void {
  if (!paidAt && !processing && !problem) return;
  throw conflict('already_paid', 'Your earlier payment went through, so no new one was started.');
}

/**
 * Makes sure that a buyer's earlier order can no longer be paid, or refuses. Stripe either expires
 * a session or completes it, never both, so a payment that races with this is always seen.
 */
export async function closeReplacedOrder(orderId: string, buyer: Buyer): Promise<void> {
  const order = await read(orderSlot(orderId));
  if (!order || !isBuyer(buyer, order.sale) || order.status === 'expired') return;
  refuseIfPaid(order);

  await askStripe('close an earlier checkout', (stripe) =>
    stripe.checkout.sessions.expire(order.sessionId).catch(async (error: unknown) => {
      if (!isRefusal(error)) throw error;
      // It was opened with the key of another Stripe account or mode, and is out of reach.
      if (error.code === 'resource_missing') return;
      // Only an open session can be expired, so see what became of this one.
      const settled = (await settle(orderId)) ?? order;
      refuseIfPaid(settled);
      if (settled.status !== 'expired') throw error;
    }),
  );
}
