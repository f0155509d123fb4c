import type { Dice } from './dice';
import { centsAt } from './guest-model';
import type { World } from './world';

/** The first guest is the only one with write-offs. Those from this seat on are paid by transfer. */
export const FIRST_CONNECTED_SEAT = 3;

/** Two admins clear the same stars at once. */
export async function payByHand(world: World, dice: Dice): Promise<number> {
  const { owner, guestIds, model, problems } = world;
  const params = { id: dice.pick(guestIds.slice(0, FIRST_CONNECTED_SEAT)) };
  const seen = (await world.must(owner, 'GET /api/guest-history/{id}/history', { params })).guest;
  if (seen.accumulatedStars < 1) return 0;
  const body = { stars: dice.between(1, seen.accumulatedStars), starsCleared: seen.starsCleared };
  const manner = params.id === guestIds[0] && dice.chance(50) ? 'write-off' : 'hand';
  const call =
    manner === 'hand'
      ? 'POST /api/guests/{id}/clear-stars'
      : 'POST /api/guests/{id}/clear-accumulated-stars';
  const replies = await Promise.all([1, 2].map(() => world.ask(owner, call, { params, body })));

  if (replies.every(Boolean))
    problems.push(`Two admins both cleared the same stars of guest ${params.id}.`);
  const reply = replies.find(Boolean);
  if (!reply) return 2;
  // What a count of stars is worth depends on the gifts that were folded at that instant.
  const value = (reply.guest.clearedMillicents ?? 0) - (seen.clearedMillicents ?? 0);
  const guest = model.guest(params.id);
  const { statement } = reply as { statement?: { amountCents: number } };
  const cents = statement?.amountCents ?? centsAt(value, guest.share.percent);
  if (!guest.mayPay(value, cents)) problems.push(`Guest ${params.id} was paid at another share.`);
  guest.clear({ manner, stars: body.stars, value, cents });
  return 2;
}

/** For a moment at which every payment is booked, so that the model knows which share each has. */
export async function changeShares(world: World, dice: Dice): Promise<number> {
  const changing = world.model.earnings().filter(() => dice.chance(60));
  for (const { id, guest, earned } of changing) {
    const sharePercent = dice.pick([100, 85, 70, 50, 33]);
    // A write-off has no amount, by which the model could follow mixed shares.
    const shareAppliesTo = id !== world.guestIds[0] && dice.chance(50) ? 'future' : 'unpaid';
    const body = { sharePercent, shareAppliesTo } as const;
    await world.must(world.owner, 'PUT /api/guests/{id}', { params: { id }, body });
    guest.changeShare(sharePercent, shareAppliesTo, earned);
  }
  return changing.length;
}
