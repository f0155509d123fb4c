import type { AdminOrder } from '#shared/contracts/payments';
import { receivedStars, reversedCents, reversedStars } from '../ledger/order-entries';
import { notFound } from '../base/refusal';
import { readGuests } from '../guests/guests';
import { partsOf, walletSlot } from '../store/entities/entries';
import type { Order, Sale } from '../store/entities/orders';
import { read } from '../store/table';

export function existingOrder(order: Order | undefined): Order {
  if (!order) throw notFound('That order');
  return order;
}

export function refundableCents(order: Order): number {
  return order.paidAt ? order.sale.amountCents - reversedCents(order) : 0;
}

async function holderOf(sale: Sale): Promise<AdminOrder['holder']> {
  if (sale.kind === 'package') {
    return {
      kind: 'wallet',
      name: sale.username,
      stars: (await read(walletSlot(sale.clerkId))).stars,
    };
  }
  const { recipient, guestName } = sale.earning;
  const guestIds = partsOf(sale.earning).map(({ guestId }) => guestId);
  const guests = await readGuests(guestIds, { show: null, guests: [] });
  return {
    kind: 'guest',
    recipient,
    name: (!recipient && guests[0]?.name) || guestName,
    stars: guests.reduce((stars, guest) => stars + guest.accumulatedStars, 0),
  };
}

export async function toAdminOrder(order: Order): Promise<AdminOrder> {
  return {
    id: order.id,
    kind: order.sale.kind,
    status: order.status,
    amountCents: order.sale.amountCents,
    coveredFeeCents: order.sale.coveredFeeCents ?? 0,
    reversedCents: reversedCents(order),
    refundableCents: refundableCents(order),
    receivedStars: receivedStars(order.sale),
    reversedStars: reversedStars(order),
    disputeStatus: order.disputeStatus ?? null,
    problem: order.problem ?? null,
    stripeFeeCents: Object.values(order.disputeFees ?? {}).reduce(
      (sum, cents) => sum + cents,
      order.cardFee?.feeCents ?? 0,
    ),
    receiptUrl: order.receiptUrl ?? null,
    holder: await holderOf(order.sale),
  };
}
