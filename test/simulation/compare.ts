import { movedSoFar } from './month-model';
import type { Viewer, World } from './world';

async function compareGuests(world: World): Promise<void> {
  const { due } = await world.owner.api('GET /api/admin/payouts');
  for (const { id, guest, earned } of world.model.earnings()) {
    const found = due.find((each) => each.guest.id === id);
    const { stars, value } = guest.owed(earned);
    const [low, high] = guest.balanceCents(earned);
    world.differ(`Stars owed to guest ${id}`, found?.stars, stars);
    world.differ(`The value owed to guest ${id}`, found?.valueMillicents, value);
    world.differ(`Due to guest ${id}`, found?.amountCents, [Math.max(0, low), Math.max(0, high)]);
  }
}

/** Compares these viewers' wallets, what each guest is owed, and the totals of all time. */
export async function compareMoney(world: World, viewers: Viewer[]): Promise<void> {
  const { problems, owner, model } = world;
  const wallets = model.wallets();
  for (const { id, honest, caller } of viewers) {
    const { stars } = (await caller.api('GET /api/users/me')).user;
    world.differ(`Wallet ${id}`, stars, wallets.get(id) ?? 0);
    if (honest && stars < 0) problems.push(`Wallet ${id} was overdrawn to ${stars}.`);
  }
  const [{ allTime }, moved] = [await owner.api('GET /api/admin/shows'), movedSoFar(model)];
  for (const name of ['paidCents', 'reversedCents', 'paidOutCents'] as const)
    world.differ(name, allTime[name], moved[name]);
  await compareGuests(world);
}
