import pRetry from 'p-retry';
import { listEntries } from '#functions/store/entities/entries';
import { randomUUID } from 'node:crypto';
import type { Dice } from './dice';
import { CURRENCIES, refundedCents, type Order, type Gift } from './model';
import { outsideTip, voidOutsideTip } from './outside-tips';
import type { Viewer, World } from './world';

/** Each returns how many operations it was. `cast` is the viewers who are watching now. */
type Operation = (world: World, dice: Dice, cast: Viewer[]) => Promise<number>;

const PACKAGES = [
  { packageId: 'cheer', stars: 500 },
  { packageId: 'applause', stars: 1000 },
];
const DISPUTE_STATUSES = [
  'warning_needs_response',
  'warning_closed',
  'needs_response',
  'under_review',
  'lost',
  'won',
];

/** Orders that may be refunded or disputed, less those that an operation is changing at Stripe. */
const reversible: Order[] = [];

/** One guest or, now and then, the whole panel if the stars go round. */
function pickRecipient({ guestIds, model }: World, dice: Dice, stars: number) {
  if (dice.chance(15) && stars >= guestIds.length)
    return { to: { recipient: 'panel' as const }, parts: model.partsOf(stars, guestIds) };
  const guestId = dice.pick(guestIds);
  return { to: { guestId }, parts: model.partsOf(stars, [guestId]) };
}

async function sendGift(world: World, dice: Dice, viewer: Viewer, stars: number): Promise<void> {
  const { model } = world;
  const anonymous = dice.chance(20);
  const { to, parts } = pickRecipient(world, dice, stars);
  const body = {
    ...to,
    stars,
    anonymous,
    message: dice.chance(20) ? 'Bravo' : '',
  };
  const request = { body, idempotencyKey: randomUUID() };
  const clicks = Array.from({ length: dice.chance(10) ? 2 : 1 }, () =>
    world.ask(viewer.caller, 'POST /api/stars/send', request),
  );
  const reply = (await Promise.all(clicks)).find(Boolean);
  if (!reply) return;

  if (viewer.honest && reply.balance < 0)
    world.problems.push(`Wallet ${viewer.id} was overdrawn to ${reply.balance}.`);
  const cost = anonymous ? stars * model.multiplier : stars;
  const gift = { id: reply.transaction.id, userId: viewer.id, parts, stars, cost };
  model.gifts.push({ ...gift, takenBack: 0 });
}

const gift: Operation = async (world, dice, cast) => {
  await sendGift(world, dice, dice.pick(cast), dice.between(1, 40));
  return 1;
};

/** Gifts at once from one wallet, which together cost more than it holds. */
const spree: Operation = async (world, dice, cast) => {
  const viewer = dice.pick(cast);
  const balance = async () =>
    (await world.ask(viewer.caller, 'GET /api/users/me'))?.user.stars ?? 0;
  const stars = Math.max(1, Math.floor((await balance()) / 2));
  await Promise.all([1, 2, 3, 4].map(() => sendGift(world, dice.split(), viewer, stars)));
  // Looked at now, since a later purchase would cover an overdraft.
  const left = await balance();
  if (viewer.honest && left < 0)
    world.problems.push(`Wallet ${viewer.id} was overdrawn to ${left}.`);
  return 4;
};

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

  const delayed = dice.chance(15);
  order.paid = !delayed || dice.chance(60);
  await stripe.pay(order.id, { delayed });
  if (dice.chance(50)) await returnToPage();
  if (delayed) await stripe.finishDelayed(order.id, order.paid ? 'succeeded' : 'failed');
  if (order.paid && !honest) reversible.push(order);
}

const purchase: Operation = async (world, dice, cast) => {
  const viewer = dice.pick(cast);
  const chosen = dice.pick(PACKAGES);
  const { packageId, stars } = chosen;
  const reply = await world.ask(viewer.caller, 'POST /api/stars/checkout', { body: { packageId } });
  if (!reply) return 1;
  const order = {
    stars,
    cents: CURRENCIES[world.model.currency].packageCents[PACKAGES.indexOf(chosen)] ?? 0,
    id: reply.orderId,
    userId: viewer.id,
    paid: false,
    refunds: [],
  };
  await finishCheckout(world, dice, order, viewer.honest);
  return 1;
};

const tip: Operation = async (world, dice) => {
  const { model } = world;
  const [cents, anonymous] = [dice.between(100, 5_000), dice.chance(30)];
  const stars = Math.floor(model.starsFor(cents) / (anonymous ? model.multiplier : 1));
  const { to, parts } = pickRecipient(world, dice, stars);
  const body = { ...to, amountCents: cents, anonymous, name: `Tipper ${dice.between(1, 20)}` };
  const reply = await world.ask(world.caller(), 'POST /api/public/donations', { body });
  if (!reply) return 1;
  const order = {
    id: reply.orderId,
    parts,
    cents,
    stars,
    paid: false,
    refunds: [],
  };
  await finishCheckout(world, dice, order, false);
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
    await change(world, dice, order);
    reversible.push(order);
    return 1;
  };
}

const refund = onReversible(async (world, dice, order) => {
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

const dispute = onReversible(async ({ host }, dice, order) => {
  order.dispute = {
    status: dice.pick(DISPUTE_STATUSES),
    cents: order.dispute?.cents ?? dice.between(1, order.cents + 200),
  };
  await host.stripe.dispute(order.id, order.dispute.status, order.dispute.cents);
});

/** Two admins clear the same stars at once. Only the first guest ever has stars written off. */
const payout: Operation = async (world, dice) => {
  const params = { id: dice.pick(world.guestIds) };
  const seen = await world.ask(world.owner, 'GET /api/guest-history/{id}/history', { params });
  if (!seen || seen.guest.accumulatedStars < 1) return 0;
  const body = {
    stars: dice.between(1, seen.guest.accumulatedStars),
    starsCleared: seen.guest.starsCleared,
  };
  const unpaid = params.id === world.guestIds[0] && dice.chance(50);
  const call = unpaid
    ? 'POST /api/guests/{id}/clear-accumulated-stars'
    : 'POST /api/guests/{id}/clear-stars';
  const replies = (
    await Promise.all([1, 2].map(() => world.ask(world.owner, call, { params, body })))
  ).filter(Boolean);

  if (replies.length > 1)
    world.problems.push(`Two admins both cleared the same stars of guest ${params.id}.`);
  for (const reply of replies) {
    world.model.clearings.push({
      guestId: params.id,
      stars: body.stars,
      statement: (reply as { statement?: never }).statement,
    });
  }
  return 2;
};

const adjustment: Operation = async (world, dice, cast) => {
  const { id } = dice.pick(cast);
  const body = {
    amount: dice.chance(25) ? -dice.between(1, 200) : dice.between(1, 600),
    reason: 'Simulated',
  };
  if (
    await world.ask(world.owner, 'POST /api/admin/users/{id}/adjust-stars', {
      params: { id },
      body,
    })
  ) {
    world.model.adjustments.push({ userId: id, amount: body.amount });
  }
  return 1;
};

/**
 * How much a take-back took depends on the wallet at that instant, which only the ledger knows.
 * The model works out the rest from it: the guests' stars, their value and the wallet.
 */
async function takenBackOf(userId: string, given: Gift): Promise<number> {
  const entries = await pRetry(() => listEntries(`user:${userId}`), { minTimeout: 5 });
  const taken = entries.filter(({ id }) => id.startsWith(`${given.id}-back`));
  return Math.max(
    given.takenBack,
    taken.reduce((sum, { amount }) => sum + amount, 0),
  );
}

const takeBack: Operation = async (world, dice) => {
  const { orders } = world.model;
  const troubled = orders
    .slice(-100)
    .filter(({ userId, dispute, refunds }) => userId && (dispute || refunds.length));
  const id = troubled.length > 0 && dice.pick(troubled).userId;
  const given = world.model.gifts.findLast(
    ({ userId, takenBack, cost }) => userId === id && takenBack < cost,
  );
  if (!id || !given) return 0;
  const request = { params: { id }, body: { giftIds: [given.id] } };
  if (await world.ask(world.owner, 'POST /api/admin/users/{id}/take-back', request))
    given.takenBack = await takenBackOf(id, given);
  return 1;
};

const weights: [Operation, number][] = [
  [gift, 66],
  [spree, 3],
  [purchase, 5],
  [tip, 4],
  [refund, 3],
  [dispute, 3],
  [payout, 3],
  [adjustment, 5],
  [takeBack, 3],
  [outsideTip, 3],
  [voidOutsideTip, 1],
];

export const operations: Operation[] = weights.flatMap(([operation, weight]) =>
  Array<Operation>(weight).fill(operation),
);
