import type { Dice } from './dice';
import type { World } from './world';

/** A payment on another platform, which is now and then reported twice at once, or again later. */
export async function outsideTip(world: World, dice: Dice): Promise<number> {
  const { model, owner, guestIds } = world;
  const earlier = model.outsideTips.length > 0 && dice.chance(20) && dice.pick(model.outsideTips);
  const externalId = earlier ? earlier.externalId : crypto.randomUUID();
  const [guestId, stars] = [dice.pick(guestIds), dice.between(1, 900)];
  const [name, message] = [`Fan ${dice.between(1, 20)}`, dice.chance(20) ? 'Bravo' : ''];
  const body = { guestId, stars, externalId, source: 'Bits', name, message };
  const hear = world.air.listen();
  const reports = Array.from({ length: dice.chance(20) ? 2 : 1 }, () =>
    world.ask(owner, 'POST /api/admin/outside-tips', { body }),
  );
  const reply = (await Promise.all(reports)).find(Boolean);
  if (reply && !earlier) {
    const { id, metadata } = reply.transaction;
    const given = { id, externalId, stars, parts: model.partsOf(stars, [guestId]), voided: false };
    model.outsideTips.push(given);
    hear({ given, sender: name, anonymous: false, message, roundId: metadata.roundId });
  }
  return 1;
}

/** Two admins void one tip at once. It may be void already, or paid out. */
export async function voidOutsideTip(world: World, dice: Dice): Promise<number> {
  const { outsideTips } = world.model;
  if (outsideTips.length === 0) return 0;
  const tip = dice.pick(outsideTips);
  const request = { params: { id: tip.id } };
  const replies = await Promise.all(
    [1, 2].map(() => world.ask(world.owner, 'POST /api/admin/outside-tips/{id}/void', request)),
  );
  if (replies.some(Boolean)) tip.voided = true;
  return 2;
}
