import type { Difference } from '#shared/contracts/reconciliation';
import type { Order } from '../store/entities/orders';
import type { StripeItem, Topic } from './stripe-side';

/** One side's sum inside the period, and just outside it. */
interface Side {
  cents: number;
  nearbyCents: number;
}

/** What each side says about one topic of one payment or transfer. */
export interface Comparison {
  topic: Topic;
  stripeId: string;
  at: string;
  stripe: Side;
  books: Side;
  estimated?: boolean;
  orderId?: string;
  /** Stripe's balance transactions inside the period. */
  moveIds: string[];
}

const nouns: Record<Topic, string> = {
  payment: 'payment',
  reversal: 'refund or chargeback',
  'card fee': 'card fee',
  'dispute fee': 'dispute fee',
  transfer: 'transfer',
};

/** Whether the books have what Stripe has, however far from the period. */
function isBookedElsewhere({ topic, books, moveIds }: Comparison, order: Order): boolean {
  if (topic === 'dispute fee')
    return moveIds.length > 0 && moveIds.every((id) => order.disputeFees?.[id]);
  return topic !== 'reversal' && books.cents === 0 && Boolean(order.paidAt);
}

/** `order` is the table's order for the payment, if it has one. */
function verdictOn(comparison: Comparison, order: Order | undefined): [Difference['kind'], string] {
  const { topic, stripe, books, estimated, orderId } = comparison;
  const noun = nouns[topic];
  if (!order && topic !== 'transfer') {
    return orderId
      ? [
          'unknown_payment',
          `Stripe has a ${noun} for an order that this table does not know. The table may have been restored from before it, or another stage uses this Stripe account.`,
        ]
      : ['not_ovation', `Stripe has a ${noun} that belongs to no Ovation checkout.`];
  }
  if (estimated) {
    const cause = stripe.cents
      ? "Stripe's figure is not booked yet"
      : 'Stripe shows none on this payment';
    return ['estimated_fee', `The books hold an estimated fee. ${cause}.`];
  }
  const agreeNearby = stripe.cents + stripe.nearbyCents === books.cents + books.nearbyCents;
  if (agreeNearby || (order && isBookedElsewhere(comparison, order)))
    return ['other_period', `Both have this ${noun}, but only one dates it in this period.`];
  if (books.cents === 0)
    return [
      'not_booked',
      `Stripe has a ${noun} that the books do not have in this period.${order?.problem ? ` ${order.problem}` : ''}`,
    ];
  if (stripe.cents === 0)
    return ['not_at_stripe', `The books have a ${noun} that Stripe does not have in this period.`];
  return ['amount_differs', `Stripe and the books have different amounts for this ${noun}.`];
}

export function differenceIn(comparison: Comparison, order: Order | undefined): Difference {
  const { at, stripeId, stripe, books, orderId = order?.id } = comparison;
  const [kind, message] = verdictOn(comparison, order);
  return {
    kind,
    message,
    at,
    stripeId,
    orderId,
    stripeCents: stripe.cents,
    booksCents: books.cents,
  };
}

const unbooked = {
  bank: 'Money moved between Stripe and the bank',
  stripe_charge: 'Stripe charged this apart from any payment’s own fee',
  not_ovation: 'The Stripe balance moved for something other than Ovation',
};

/** What the books never hold. */
export function unbookedDifference(
  { at, stripeId, cents, label }: StripeItem,
  kind: keyof typeof unbooked,
): Difference {
  return {
    kind,
    at,
    stripeId,
    message: `${unbooked[kind]}: ${label}.`,
    stripeCents: cents,
    booksCents: 0,
  };
}
