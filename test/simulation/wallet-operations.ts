import { randomUUID } from 'node:crypto';
import { listEntries } from '#functions/store/entities/entries';
import { pickVote } from './contest-operations';
import type { Dice } from './dice';
import type { Gift } from './model';
import type { Operation, Viewer, World } from './world';

/** One guest or, now and then, the whole panel if the stars go round. */
export function pickRecipient({ guestIds, model }: World, dice: Dice, stars: number) {
  if (dice.chance(15) && stars >= guestIds.length)
    return { to: { recipient: 'panel' as const }, parts: model.partsOf(stars, guestIds) };
  const guestId = dice.pick(guestIds);
  return { to: { guestId }, parts: model.partsOf(stars, [guestId]) };
}

export async function sendGift(
  world: World,
  dice: Dice,
  viewer: Viewer,
  stars: number,
): Promise<void> {
  const { model } = world;
  const anonymous = dice.chance(20);
  const { to, parts } = pickRecipient(world, dice, stars);
  const body = {
    ...to,
    stars,
    anonymous,
    message: dice.chance(20) ? `Bravo from ${viewer.word}` : '',
    optionId: pickVote(world, dice),
  };
  const request = { body, idempotencyKey: randomUUID() };
  const hear = world.air.listen();
  const clicks = Array.from({ length: dice.chance(10) ? 2 : 1 }, () =>
    world.ask(viewer.caller, 'POST /api/stars/send', request),
  );
  const reply = (await Promise.all(clicks)).find(Boolean);
  if (!reply) return;

  if (viewer.honest && reply.balance < 0)
    world.problems.push(`Wallet ${viewer.id} was overdrawn to ${reply.balance}.`);
  const cost = anonymous ? stars * model.multiplier : stars;
  const { id, metadata } = reply.transaction;
  const given = { id, userId: viewer.id, parts, stars, cost, takenBack: 0 };
  model.gifts.push(given);
  hear({ ...body, given, sender: viewer.id, roundId: metadata.roundId });
}

export const gift: Operation = async (world, dice, cast) => {
  await sendGift(world, dice, dice.pick(cast), dice.between(1, 40));
  return 1;
};

/** Gifts at once from one wallet, which together cost more than it holds. */
export const spree: Operation = async (world, dice, cast) => {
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

export const adjustment: Operation = async (world, dice, cast) => {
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
  const entries = await listEntries(`user:${userId}`);
  const taken = entries.filter(({ id }) => id.startsWith(`${given.id}-back`));
  return Math.max(
    given.takenBack,
    taken.reduce((sum, { amount }) => sum + amount, 0),
  );
}

export const takeBack: Operation = async (world, dice) => {
  const { debts } = await world.must(world.owner, 'GET /api/admin/payouts');
  const listed = debts.flatMap(({ gifts }) => gifts.slice(0, 3));
  const giftId = listed.length > 0 && dice.pick(listed).id;
  const given = world.model.gifts.findLast(({ id }) => id === giftId);
  if (!given) return 0;
  const request = { params: { id: given.userId }, body: { giftIds: [given.id] } };
  if (await world.ask(world.owner, 'POST /api/admin/users/{id}/take-back', request))
    given.takenBack = await takenBackOf(given.userId, given);
  return 1;
};
