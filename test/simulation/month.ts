import pMap from 'p-map';
import type { App } from '../app';
import { postLastMonthsFees } from './card-operations';
import type { Clock } from './clock';
import { direct } from './contest-operations';
import type { Dice } from './dice';
import { eraseViewer, hasErasure } from './erasure';
import type { Faults } from './faults';
import { CURRENCIES } from './model';
import { operations } from './operations';
import { changeShares } from './payout-operations';
import { nextShow } from './show-operations';
import { payByTransfer, send } from './transfers';
import { gift } from './wallet-operations';
import type { Operation, World } from './world';

export const CAST = 10;
const AT_ONCE = 12;
/** Prices and the cast change between acts, when no call is in hand, so the model knows the rate. */
const OPERATIONS_PER_ACT = 100;
const MORE_THAN_A_DAY_MS = 25 * 3_600_000;

export interface Stage {
  app: App;
  world: World;
  dice: Dice;
  faults: Faults;
  clock: Clock;
  actsPerMonth: number;
}

async function perform({ world, dice }: Stage, plan: Operation[]): Promise<number> {
  const cast = world.viewers.slice(-CAST);
  const steps = plan.map((operation) => ({ operation, own: dice.split() }));
  const counts = await pMap(steps, ({ operation, own }) => operation(world, own, cast), {
    concurrency: AT_ONCE,
  });
  return counts.reduce((sum, each) => sum + each);
}

async function act(stage: Stage, extra: Operation[]): Promise<number> {
  const { world, dice } = stage;
  const { model, owner, host } = world;
  const [rate, multiplier] = [dice.pick(CURRENCIES[model.currency].rates), dice.between(1, 3)];
  const body = { conversionRate: rate, starMultiplier: multiplier };
  await world.must(owner, 'POST /api/admin/pricing', { body });
  Object.assign(model, { rate, multiplier });
  host.stripe.standing.pricing.basisPoints = dice.between(150, 450);
  await Promise.all([true, false].map((honest) => world.admit(honest)));

  const plan = Array.from({ length: OPERATIONS_PER_ACT }, () => dice.pick(operations));
  plan.splice(dice.between(0, plan.length), 0, ...extra);
  return perform(stage, plan);
}

async function busyDay(stage: Stage): Promise<number> {
  const { world, dice } = stage;
  const { model, owner, host, problems } = world;
  await postLastMonthsFees(world, dice.split());
  model.estimate = { basisPoints: dice.between(100, 400), fixedCents: dice.between(0, 40) };
  await world.must(owner, 'PUT /api/settings/card-fee', { body: model.estimate });
  // Shares change while these gifts wait for the fold.
  let done = await perform(stage, Array<Operation>(AT_ONCE).fill(gift));
  done += await changeShares(world, dice.split());

  done += await act(stage, [nextShow, direct]);
  const sweeping = model.month % 3 === 1 && host.schedule.runNow().catch(() => {});
  for (let acts = 1; acts < stage.actsPerMonth && problems.length === 0; acts++)
    done += await act(
      stage,
      acts === 1 && hasErasure(model.month) ? [direct, eraseViewer] : [direct],
    );
  await sweeping;
  return done;
}

/** With the faults over, and Stripe's idempotency keys forgotten, the sweep mends what they broke. */
async function nextDay({ app, world, faults, clock }: Stage): Promise<void> {
  app.host.stripe.faults.clear();
  await faults.comeToRest();
  await app.idle();
  clock.leapTo(Date.now() + MORE_THAN_A_DAY_MS);
  await app.host.replays.clear();
  app.host.stripe.faults.clear();

  // Each press is sent again, before the sweep or after it. The second sweep folds what the first booked.
  const presses = world.presses.filter(({ month }) => month === world.model.month);
  for (const turn of [0, 1]) {
    for (const [at, press] of presses.entries())
      if ((at + press.month) % 2 === turn) await send(world, press);
    await app.sweep();
  }
}

/** A day of operations under faults, and a quiet one. Returns how many operations there were. */
export async function playMonth(stage: Stage): Promise<number> {
  const { app, world, dice, faults } = stage;
  faults.on = true;
  let done = await faults.deliverDuring(app.host, busyDay(stage));
  // No event is delivered any more, so the replies that Stripe loses now stay lost for a day.
  done += await payByTransfer(world, dice.split(), 'lost-reply');
  faults.on = false;
  await nextDay(stage);
  return done;
}
