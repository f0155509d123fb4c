import type { Reply } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { askStripe } from '../services/stripe';
import { orderSlot } from '../store/entities/orders';
import { readAll } from '../store/table';

/** The orders of this show that were paid under an address. Only Stripe knows a tipper's. */
export async function findOrdersByEmail(
  typed: string,
): Promise<Reply<'POST /api/admin/orders/search'>> {
  // Stripe does not say whether its filter heeds case, so both spellings are tried.
  const found = await Promise.all(
    [...new Set([typed, typed.toLowerCase()])].map((email) =>
      askStripe('find payments by email', (stripe) =>
        stripe.checkout.sessions
          .list({ customer_details: { email }, limit: 100 })
          .autoPagingToArray({ limit: limits.pageSize + 1 }),
      ),
    ),
  );
  // The Stripe account may also serve other shows and shops.
  const sessions = new Map(found.flat().map(({ id, metadata }) => [id, metadata?.orderId]));
  const stored = await readAll([...sessions.values()].flatMap((id) => (id ? orderSlot(id) : [])));
  const orders = stored
    .flatMap((order) => (order && sessions.has(order.sessionId) ? order : []))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return {
    orders: orders.slice(0, limits.pageSize).map(({ id, createdAt, sale, erased }) => ({
      id,
      createdAt,
      kind: sale.kind,
      amountCents: sale.amountCents,
      erased: erased ?? false,
      ...(sale.kind === 'tip'
        ? { name: sale.note.name, message: sale.note.message, clerkId: sale.tipper?.clerkId }
        : { name: sale.username, message: '', clerkId: sale.clerkId }),
    })),
    more: found.some(({ length }) => length > limits.pageSize),
  };
}
