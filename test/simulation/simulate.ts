import { setTimeout as sleep } from 'node:timers/promises';
import { install } from '@sinonjs/fake-timers';
import pMap from 'p-map';
import { App } from '../app';
import { compare } from './compare';
import { Dice } from './dice';
import { Faults, type sabotages } from './faults';
import { CURRENCIES, Model, type Currency } from './model';
import { operations } from './operations';
import { World } from './world';

const GUESTS = 6;
const CAST = 10;
const AT_ONCE = 12;
/** Prices and the cast change between acts, when no call is in hand, so the model knows the rate. */
const OPERATIONS_PER_ACT = 250;
const ACTS_PER_SWEEP = 20;

export interface Options {
  seed: number;
  count: number;
  currency: Currency;
  sabotage?: keyof typeof sabotages;
  onProgress(done: number): void;
}

async function act(world: World, dice: Dice, count: number): Promise<number> {
  const body = {
    conversionRate: dice.pick(CURRENCIES[world.model.currency].rates),
    starMultiplier: dice.between(1, 3),
  };
  await world.ask(world.owner, 'POST /api/admin/pricing', { body });
  // No past figure may move with the estimate, or the audit at the end would differ.
  const cardFee = { basisPoints: body.conversionRate, fixedCents: body.starMultiplier };
  await world.ask(world.owner, 'PUT /api/settings/card-fee', { body: cardFee });
  Object.assign(world.model, { rate: body.conversionRate, multiplier: body.starMultiplier });
  const newcomers = await pMap([true, false], (honest) => world.admit(honest), { concurrency: 1 });
  while (world.viewers.length < CAST)
    newcomers.push(await world.admit(world.viewers.length % 2 === 0));

  for (const { id } of newcomers) {
    const gift = { params: { id }, body: { amount: 300, reason: 'Welcome' } };
    await world.ask(world.owner, 'POST /api/admin/users/{id}/adjust-stars', gift);
    world.model.adjustments.push({ userId: id, amount: 300 });
  }
  const cast = world.viewers.slice(-CAST);
  const plan = Array.from({ length: count }, () => ({
    operation: dice.pick(operations),
    own: dice.split(),
  }));
  const counts = await pMap(plan, ({ operation, own }) => operation(world, own, cast), {
    concurrency: AT_ONCE,
  });
  return counts.reduce((sum, each) => sum + each);
}

/** With the faults over, only the sweep is left to mend what they broke. */
async function recover(app: App, count: number): Promise<void> {
  app.host.stripe.faults.clear();
  await app.idle();
  // Far enough ahead that every open order is due.
  install({ toFake: ['Date'], now: Date.now() + 2 * 3_600_000, shouldAdvanceTime: true });
  for (let sweeps = 0; sweeps < 2 + count / 20_000; sweeps++) await app.sweep();
}

/** Runs operations on the real handlers under faults, and returns how the books differ from the model. */
export async function simulate({ seed, count, currency, sabotage, onProgress }: Options) {
  const dice = new Dice(seed);
  const faults = new Faults(dice.split());
  const app = new App();
  await app.start({ functions: faults.functions, dynamodbEndpoint: undefined });
  try {
    const world = new World(app.host, new Model(currency));
    await world.openShow(GUESTS);
    await app.host.stream.pause();
    app.host.stripe.webhooks.mode = 'held';
    faults.strikeTable(app.host, sabotage);

    faults.on = true;
    const delivering = (async () => {
      while (faults.on) await Promise.all([faults.deliverBadly(app.host), sleep(250)]);
    })();
    let done = 0;
    let sweeping: Promise<unknown> = Promise.resolve();
    try {
      for (let acts = 1; done < count && world.problems.length === 0; acts++) {
        if (acts % ACTS_PER_SWEEP === 2)
          sweeping = sweeping.then(() => app.host.schedule.runNow()).catch(() => {});
        onProgress((done += await act(world, dice, Math.min(OPERATIONS_PER_ACT, count - done))));
      }
    } finally {
      faults.on = false;
      await Promise.all([delivering, sweeping]);
    }

    await recover(app, count);
    await compare(world);
    const { gifts, orders, clearings, outsideTips } = world.model;
    const accepted = {
      gifts: gifts.length,
      'take-backs': gifts.filter(({ takenBack }) => takenBack).length,
      payments: orders.filter(({ paid }) => paid).length,
      refunded: orders.filter(({ refunds }) => refunds.length > 0).length,
      disputed: orders.filter(({ dispute }) => dispute).length,
      clearings: clearings.length,
      'outside tips': outsideTips.length,
      voids: outsideTips.filter(({ voided }) => voided).length,
    };
    return {
      done,
      accepted,
      faults: faults.counts,
      wallets: world.viewers.length,
      problems: world.problems,
    };
  } finally {
    await app.stop();
  }
}
