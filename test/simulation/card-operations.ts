import { pickVote } from './contest-operations';
import type { Dice } from './dice';
import { CURRENCIES, feeOn, refundedCents, STATUSES_THAT_TAKE_MONEY, type Order } from './model';
import { pickRecipient, sendGift } from './wallet-operations';
import { newWord, type Operation, type Viewer, type World } from './world';

const PACKAGES = [
  { packageId: 'cheer', stars: 500 },
  { packageId: 'applause', stars: 1000 },
];
const DISPUTE_STATUSES = [
  'warning_needs_response',
  'warning_closed',
  'won',
  ...STATUSES_THAT_TAKE_MONEY,
];

/** Orders that may be refunded or disputed, less those that an operation is changing at Stripe. */
const reversible: Order[] = [];

function newOrder(
  { model, host }: World,
  terms: Pick<Order, 'id' | 'cents' | 'stars' | 'userId' | 'parts'>,
): Order {
  const trueCents = feeOn(terms.cents, host.stripe.standing.pricing);
  const fee = { trueCents, estimateCents: feeOn(terms.cents, model.estimate), known: true };
  return { ...terms, fee, month: model.month, paid: false, refunds: [] };
}

async function postFee({ host }: World, order: Order): Promise<void> {
  await host.stripe.postFee(order.id);
  order.fee.known = true;
}

/** Stripe makes known most of the fees that were still estimates when the last month ended. */
export async function postLastMonthsFees(world: World, dice: Dice): Promise<void> {
  for (const order of world.model.payments)
    if (order.month === world.model.month - 1 && !order.fee.known && dice.chance(80))
      await postFee(world, order);
}

async function finishCheckout(
  world: World,
  dice: Dice,
  order: Order,
  honest: boolean,
): Promise<void> {
  const { stripe } = world.host;
  const returnToPage = () =>
    world.ask(world.caller(), 'GET /api/public/orders/{id}', { params: order });
  world.model.orders.push(order);
  if (dice.chance(10)) await returnToPage();
  if (dice.chance(10)) return stripe.expire(order.id);

  const { pricing } = stripe.checkoutOf(order.id);
  order.fee.known = dice.chance(70);
  if (pricing && !order.fee.known) pricing.cardFees = 'later';
  const delayed = dice.chance(15);
  order.paid = !delayed || dice.chance(60);
  await stripe.pay(order.id, { delayed });
  if (dice.chance(50)) await returnToPage();
  if (delayed) await stripe.finishDelayed(order.id, order.paid ? 'succeeded' : 'failed');
  if (order.paid && !order.fee.known && dice.chance(40)) await postFee(world, order);
  if (order.paid && !honest) reversible.push(order);
}

async function openCheckout(world: World, dice: Dice, viewer: Viewer): Promise<Order | undefined> {
  const chosen = dice.pick(PACKAGES);
  const { packageId, stars } = chosen;
  const reply = await world.ask(viewer.caller, 'POST /api/stars/checkout', { body: { packageId } });
  const cents = CURRENCIES[world.model.currency].packageCents[PACKAGES.indexOf(chosen)] ?? 0;
  return reply && newOrder(world, { id: reply.orderId, userId: viewer.id, cents, stars });
}

export const purchase: Operation = async (world, dice, cast) => {
  const viewer = dice.pick(cast);
  const order = await openCheckout(world, dice, viewer);
  if (order) await finishCheckout(world, dice, order, viewer.honest);
  return 1;
};

/** A viewer buys stars and gives nearly all they have, and the payment is refunded. */
export const stolenCard: Operation = async (world, dice, cast) => {
  const { stripe } = world.host;
  const viewer = dice.pick(cast.filter(({ honest }) => !honest));
  const order = await openCheckout(world, dice, viewer);
  if (!order) return 1;
  world.model.orders.push({ ...order, paid: true, refunds: [order.cents] });
  await stripe.pay(order.id);
  await world.ask(world.caller(), 'GET /api/public/orders/{id}', { params: order });
  const { user } = await world.must(viewer.caller, 'GET /api/users/me');
  await sendGift(world, dice, viewer, Math.max(1, user.stars - dice.between(0, 300)));
  await stripe.refund(order.id);
  return 3;
};

export const tip: Operation = async (world, dice) => {
  const { model } = world;
  const [cents, anonymous] = [dice.between(100, 5_000), dice.chance(30)];
  const stars = Math.floor(model.starsFor(cents) / (anonymous ? model.multiplier : 1));
  const { to, parts } = pickRecipient(world, dice, stars);
  const word = newWord();
  const [name, message] = [`Tipper ${word}`, dice.chance(30) ? `Bravo from ${word}` : ''];
  const optionId = pickVote(world, dice);
  const body = { ...to, amountCents: cents, anonymous, name, message, optionId };
  const hear = world.air.listen();
  const reply = await world.ask(world.caller(), 'POST /api/public/donations', { body });
  if (!reply) return 1;
  const given = newOrder(world, { id: reply.orderId, parts, cents, stars });
  hear({ given, sender: word, anonymous, message, optionId });
  await finishCheckout(world, dice, given, false);
  return 1;
};

function onReversible(
  change: (world: World, dice: Dice, order: Order) => Promise<void>,
): Operation {
  return async (world, dice) => {
    if (reversible.length === 0) return 0;
    const [order] = reversible.splice(-dice.between(1, Math.min(reversible.length, 20)), 1) as [
      Order,
    ];
    order.wasReversed = true;
    await change(world, dice, order);
    reversible.push(order);
    return 1;
  };
}

export const refund = onReversible(async (world, dice, order) => {
  const left = order.cents - refundedCents(order);
  if (order.refunds.length > 0 && (left === 0 || dice.chance(30))) {
    order.refunds.pop();
    return world.host.stripe.failRefund(order.id);
  }
  const amountCents = dice.chance(30) ? left : dice.between(1, left);
  const made = dice.chance(50)
    ? await world.ask(world.owner, 'POST /api/admin/orders/{id}/refund', {
        params: order,
        body: { amountCents },
      })
    : // Stripe refuses while the money is charged back.
      await world.host.stripe.refund(order.id, amountCents).then(
        () => true,
        () => false,
      );
  if (made) order.refunds.push(amountCents);
});

export const dispute = onReversible(async ({ host }, dice, order) => {
  order.dispute = {
    status: dice.pick(DISPUTE_STATUSES),
    cents: order.dispute?.cents ?? dice.between(1, order.cents + 200),
  };
  if (STATUSES_THAT_TAKE_MONEY.includes(order.dispute.status))
    order.disputeFeeCents = host.stripe.standing.pricing.disputeCents;
  await host.stripe.dispute(order.id, order.dispute.status, order.dispute.cents);
});
