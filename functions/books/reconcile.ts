import {
  differenceKinds,
  type Difference,
  type Reconciliation,
} from '#shared/contracts/reconciliation';
import { orderSlot, paymentSlot } from '../store/entities/orders';
import { readAll } from '../store/table';
import { differenceIn, unbookedDifference, type Comparison } from './differences';
import { walkMovements, type Movement } from './movements';
import { boundsOf, type Period } from './period';
import { walkStripeItems, type Topic } from './stripe-side';

/** Stripe retries a webhook for three days, so the two sides can date one thing that far apart. */
const NEARBY_MS = 3 * 86_400_000;

/** Payouts by hand and outside tips never pass through Stripe. */
const topicOf: Partial<Record<Movement['kind'], Topic>> = {
  payment: 'payment',
  refund: 'reversal',
  chargeback: 'reversal',
  'card fee': 'card fee',
  'dispute fee': 'dispute fee',
  transfer: 'transfer',
};

const shifted = (at: string, byMs: number): string => new Date(Date.parse(at) + byMs).toISOString();

async function explain(
  unequal: Comparison[],
  orderIds: Map<string, string>,
): Promise<Difference[]> {
  const payments = await readAll(unequal.map(({ stripeId }) => paymentSlot(stripeId)));
  const named = unequal.map((each, index) => ({
    ...each,
    orderId: payments[index]?.orderId ?? orderIds.get(each.stripeId),
  }));
  const orders = await readAll(named.flatMap(({ orderId }) => (orderId ? orderSlot(orderId) : [])));
  const byId = new Map(orders.map((order) => [order?.id, order]));
  return named.map((each) => differenceIn(each, byId.get(each.orderId)));
}

/** Compares a period's books with Stripe's balance transactions. It changes nothing. */
export async function reconcile(
  period: Period,
  currency: string,
  onLine: (lines: number) => Promise<void>,
): Promise<Reconciliation> {
  const { start, end } = boundsOf(period);
  const wider = [shifted(start, -NEARBY_MS), shifted(end, NEARBY_MS)] as const;
  const isInside = (at: string): boolean => start <= at && at < end;
  const comparisons = new Map<string, Comparison>();
  const orderIds = new Map<string, string>();
  const unbooked: Difference[] = [];

  function add(
    side: 'stripe' | 'books',
    topic: Topic,
    stripeId: string,
    { at, cents }: Pick<Movement, 'at' | 'cents'>,
  ): Comparison {
    const key = `${topic} ${stripeId}`;
    const [stripe, books] = [
      { cents: 0, nearbyCents: 0 },
      { cents: 0, nearbyCents: 0 },
    ];
    const comparison = comparisons.get(key) ?? { topic, stripeId, at, stripe, books, moveIds: [] };
    comparisons.set(key, comparison);
    comparison[side][isInside(at) ? 'cents' : 'nearbyCents'] += cents;
    if (isInside(at)) comparison.at = at;
    return comparison;
  }

  for await (const item of walkStripeItems(...wider, currency)) {
    const { topic, stripeId, orderId, at } = item;
    if (orderId) orderIds.set(stripeId, orderId);
    if (topic === 'bank' || topic === 'stripe_charge' || topic === 'not_ovation') {
      if (isInside(at)) unbooked.push(unbookedDifference(item, topic));
      continue;
    }
    const { moveIds } = add('stripe', topic, stripeId, item);
    if (isInside(at)) moveIds.push(item.moveId);
  }

  for await (const movement of walkMovements(...wider, onLine)) {
    const { kind, at, stripeAt, paymentIntentId, stripeId, reference, cents, estimated } = movement;
    const topic = topicOf[kind];
    if (!topic) continue;
    const comparison = add(
      'books',
      topic,
      paymentIntentId ?? stripeId ?? reference ?? '',
      movement,
    );
    comparison.estimated = estimated && isInside(at);
    // An earlier order's dispute fee can be booked years after Stripe charged it.
    if (stripeAt && stripeAt < wider[0]) comparison.stripe.nearbyCents += cents;
  }

  const all = [...comparisons.values()].filter(({ stripe, books }) => stripe.cents || books.cents);
  const unequal = all.filter(({ stripe, books }) => stripe.cents !== books.cents);
  const rank = ({ kind }: Difference): number => differenceKinds.indexOf(kind);
  const differences = [...(await explain(unequal, orderIds)), ...unbooked].sort(
    (a, b) => rank(a) - rank(b) || a.at.localeCompare(b.at),
  );
  const gapOf = (some: Difference[]): number =>
    some.reduce((sum, each) => sum + each.stripeCents - each.booksCents, 0);
  return {
    stripeCents: all.reduce((sum, { stripe }) => sum + stripe.cents, gapOf(unbooked)),
    booksCents: all.reduce((sum, { books }) => sum + books.cents, 0),
    matched: all.length - unequal.length,
    byKind: differenceKinds.flatMap((kind) => {
      const some = differences.filter((each) => each.kind === kind);
      return some.length > 0 ? { kind, count: some.length, cents: gapOf(some) } : [];
    }),
    differences,
  };
}
