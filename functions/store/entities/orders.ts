import * as z from 'zod';
import { entity, fields } from '../entity';
import { allShards, expiresIn, partition, shardOf } from '../keys';
import { list, walkShards } from '../query';
import { record, setting, type Slot } from '../slot';
import { earning, note } from './entries';
import { FEED_DAYS } from './feed';

const price = {
  /** Releases before currencies knew only dollars. */
  currency: z.string().default('usd'),

  /** All that is charged. */
  amountCents: z.int(),
  /** The part of it that a tipper added for the card fee, and that buys no stars. */
  coveredFeeCents: z.int().optional(),

  stars: z.int(),
  showId: z.string().optional(),
};

/** What is being bought, frozen before the buyer can pay. */
const sale = z.discriminatedUnion('kind', [
  fields({
    ...price,
    kind: z.literal('package'),
    packageName: z.string(),
    clerkId: z.string(),
    username: z.string(),
  }),
  fields({
    ...price,
    kind: z.literal('tip'),
    earning,
    note,
    held: z.boolean(),
    late: z.boolean().optional(),
    /** Only if the tipper was signed in. Otherwise the note's `senderId` is the device. */
    tipper: fields({ clerkId: z.string(), deviceId: z.string() }).optional(),
  }),
]);
export type Sale = z.infer<typeof sale>;

const schema = fields({
  id: z.string(),
  fingerprint: z.string(),
  createdAt: z.string(),
  sale,
  sessionId: z.string(),
  url: z.string(),
  /** Random, and given only to a tipper. An order's id is no secret: its alert's id holds it. */
  secret: z.string().optional(),
  livemode: z.boolean(),
  /** The rate-limit counters that this order counts against until it is paid. */
  counters: z.array(z.string()),
  status: z.enum(['open', 'paid', 'expired', 'reversed']),
  processing: z.boolean(),
  paidAt: z.string().optional(),
  /** The feed's last number when a tip was booked. Its alert can only come later. */
  paidAfterSeq: z.int().optional(),
  /** What a tip was paid too late to count for. Its earning no longer names those. */
  missed: z.array(z.enum(['round', 'vote'])).optional(),
  paymentIntentId: z.string().optional(),
  receiptUrl: z.string().optional(),
  refundedCents: z.int(),
  chargedBackCents: z.int(),
  /** How many reversal entries it has. */
  reversals: z.int(),
  /** The refunds and disputes that hold its money now. */
  reversedBy: z.array(z.string()).optional(),
  /** How much of an anonymous tip's fee its reversals have taken back. Earlier releases took none. */
  reversedFeeStars: z.int().optional(),
  /** Absent until Stripe has a figure, and null if it will never have one. */
  cardFee: fields({ id: z.string(), feeCents: z.int() }).nullish(),
  /** In cents, by the id of Stripe's balance transaction. */
  disputeFees: z.record(z.string(), z.int()).optional(),
  disputeStatus: z.string().optional(),
  /** Guests could still lose stars over it. Earlier releases watched every refund and dispute. */
  watched: z.boolean().optional(),
  problem: z.string().optional(),
  /** Its payer's words are gone, and it keeps no link to Stripe's receipt. */
  erased: z.boolean().optional(),
  /** When the sweep should next ask Stripe about it, if at all. */
  dueAt: z.string().optional(),
});
export type Order = z.infer<typeof schema>;

const orders = entity('order', schema);

export const orderSlot = (id: string): Slot<Order | undefined> =>
  record(orders, partition('ORDER', id), id, (order) => ({
    ...(order.dueAt && { duePk: shardOf('UNSETTLED', id), dueSk: order.dueAt }),
    ...((order.watched ?? (order.disputeStatus || order.reversals > 0)) && {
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

export function listWatchedOrders(): Promise<Order[]> {
  return list(orders, partition('TROUBLED'), { index: 'list' });
}

/** How far the feed was read for a tip's alert, and what was found. */
const alertSearch = fields({ throughSeq: z.int(), seq: z.int().optional(), aired: z.boolean() });
export type AlertSearch = z.infer<typeof alertSearch>;

const alertSearches = entity('alert search', alertSearch);

export const airingSlot = (orderId: string): Slot<AlertSearch | undefined> =>
  record(alertSearches, partition('AIRING', orderId), 'AIRING', () => expiresIn(FEED_DAYS));

const payments = entity('payment', fields({ orderId: z.string() }));

/** Refunds and disputes name only the PaymentIntent. */
export const paymentSlot = (paymentIntentId: string): Slot<{ orderId: string } | undefined> =>
  record(payments, partition('PAYMENT', paymentIntentId), 'ORDER');

/** Puts one of a card tip's entries into the history of the viewer who paid it. */
const cardTipLine = fields({
  orderId: z.string(),
  entryId: z.string(),
  at: z.string(),
  /** Paid (positive) or returned to the card (negative). */
  amountCents: z.int(),
});
export type CardTipLine = z.infer<typeof cardTipLine>;

const cardTipLines = entity('card tip line', cardTipLine);

export const cardTipSlot = (clerkId: string, entryId: string): Slot<CardTipLine | undefined> =>
  record(cardTipLines, partition('CARD-TIPS', clerkId), entryId);

export function listCardTipLines(clerkId: string): Promise<CardTipLine[]> {
  return list(cardTipLines, partition('CARD-TIPS', clerkId));
}

/** How far the sweep has read Stripe's events, in epoch seconds. */
export const sweptSlot = setting('swept', fields({ through: z.int() }), { through: 0 });
