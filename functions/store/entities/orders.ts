import type { OrderStatus } from '#shared/contracts/payments';
import type { Earning, Note } from './entries';
import { list, walkShards } from '../query';
import { allShards, expiresIn, partition, record, setting, shardOf, type Slot } from '../slot';

/** What is being bought, frozen before the buyer can pay. */
export type Sale = { amountCents: number; stars: number; showId?: string } & (
  | { kind: 'package'; packageName: string; clerkId: string; username: string }
  | {
      kind: 'tip';
      earning: Earning;
      note: Note;
      held: boolean;
      /** Only if the tipper was signed in. Otherwise the note's `senderId` is the device. */
      tipper?: { clerkId: string; deviceId: string };
    }
);

export interface Order {
  id: string;
  fingerprint: string;
  createdAt: string;
  sale: Sale;
  sessionId: string;
  url: string;
  livemode: boolean;
  /** The rate-limit counters that this order counts against until it is paid. */
  counters: string[];
  status: OrderStatus;
  processing: boolean;
  paidAt?: string;
  paymentIntentId?: string;
  receiptUrl?: string;
  refundedCents: number;
  chargedBackCents: number;
  /** How many reversal entries it has. */
  reversals: number;
  disputeStatus?: string;
  problem?: string;
  /** When the sweep should next ask Stripe about it, if at all. */
  dueAt?: string;
}

export const orderSlot = (id: string): Slot<Order | undefined> =>
  record<Order>(partition('ORDER', id), id, (order) => ({
    ...(order.dueAt && { duePk: shardOf('UNSETTLED', id), dueSk: order.dueAt }),
    ...((order.disputeStatus || order.reversals > 0) && {
      listPk: partition('TROUBLED'),
      listSk: id,
    }),
    ...(order.status === 'expired' && expiresIn(90)),
  }));

/** Longest overdue first. */
export async function* dueOrderIds(by: string): AsyncGenerator<string> {
  for await (const item of walkShards(allShards('UNSETTLED'), { index: 'due', before: by }))
    yield item.sk;
}

/** Orders that have had a refund or a dispute. */
export function listTroubledOrders(): Promise<Order[]> {
  return list(partition('TROUBLED'), { index: 'list' });
}

/** Refunds and disputes name only the PaymentIntent. */
export const paymentSlot = (paymentIntentId: string): Slot<{ orderId: string } | undefined> =>
  record(partition('PAYMENT', paymentIntentId), 'ORDER');

/** Puts one of a card tip's entries into the history of the viewer who paid it. */
export interface CardTipLine {
  orderId: string;
  entryId: string;
  at: string;
  /** Paid (positive) or returned to the card (negative). */
  amountCents: number;
}

export const cardTipSlot = (clerkId: string, entryId: string): Slot<CardTipLine | undefined> =>
  record(partition('CARD-TIPS', clerkId), entryId);

export function listCardTipLines(clerkId: string): Promise<CardTipLine[]> {
  return list(partition('CARD-TIPS', clerkId));
}

/** How far the sweep has read Stripe's events, in epoch seconds. */
export const sweptSlot = (): Slot<{ through: number }> => setting('swept', { through: 0 });
