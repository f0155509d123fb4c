import { audit } from '#functions/ledger/audit';
import { App } from '../app';
import { onboard } from '../payouts';
import { Clock } from './clock';
import { compareMoney } from './compare';
import { compareAir } from './compare-air';
import { compareMonths } from './compare-months';
import { compareShows } from './compare-shows';
import { Dice } from './dice';
import { compareErasures, hasErasure } from './erasure';
import { Faults } from './faults';
import { CURRENCIES, Model, type Currency } from './model';
import { CAST, playMonth, type Stage } from './month';
import { closingOf, startOfMonthMs } from './month-model';
import { FIRST_CONNECTED_SEAT } from './payout-operations';
import { sabotages } from './sabotages';
import { nextShow } from './show-operations';
import { compareTransfers, TOP_UP_CENTS } from './transfers';
import { World } from './world';

const GUESTS = 6;
/** Late enough for the books to keep a checkpoint of the month before. */
const AFTER_MIDNIGHT_MS = 15 * 60_000;

export interface Options {
  seed: number;
  count: number;
  actsPerMonth: number;
  currency: Currency;
  sabotage?: string;
  onProgress(done: number): void;
}

async function setUp({ app, world }: Stage): Promise<void> {
  const { stripe, stream } = app.host;
  await world.setUp(GUESTS);
  // A new show starts at one star a cent.
  world.model.rate = CURRENCIES[world.model.currency].centsPerUnit;
  for (const id of world.guestIds.slice(FIRST_CONNECTED_SEAT)) await onboard(app, { id });
  await stripe.balance.add({ type: 'topup', amount: TOP_UP_CENTS, currency: world.model.currency });
  await nextShow(world);
  while (world.viewers.length < CAST) await world.admit(world.viewers.length % 2 === 0);
  await app.sweep();
  await stream.pause();
  stripe.webhooks.mode = 'held';
}

/** Compares the latest two months or, after the last, everything. Each month starts one show. */
async function closeMonth(stage: Stage, isLast: boolean): Promise<void> {
  const { world, clock } = stage;
  const { model, viewers, problems } = world;
  const { month } = model;
  compareTransfers(world);
  world.months.push({ closing: closingOf(model) });
  clock.leapTo(startOfMonthMs(++model.month) + AFTER_MIDNIGHT_MS);

  await compareMoney(world, isLast ? viewers : viewers.slice(-2 * CAST));
  await compareAir(world, isLast ? 0 : month);
  await compareShows(world, isLast ? 0 : month);
  await compareMonths(world, isLast ? 0 : month - 1);
  if (isLast || hasErasure(month)) await compareErasures(stage);
  if (isLast)
    problems.push(...(await audit()).problems.map(({ message }) => `The audit says: ${message}`));
}

function accepted({ model, contests, air, transfers, months }: World): Record<string, number> {
  const { gifts, payments, outsideTips } = model;
  const count = <T>(all: Iterable<T>, is: (each: T) => unknown): number =>
    [...all].filter(is).length;
  const clearings = [...model.guests.values()].flatMap((guest) => guest.clearings);
  return {
    months: months.length,
    gifts: gifts.length,
    'take-backs': count(gifts, ({ takenBack }) => takenBack),
    payments: payments.length,
    refunded: count(payments, ({ refunds }) => refunds.length),
    disputed: count(payments, ({ dispute }) => dispute),
    'outside tips': outsideTips.length,
    voids: count(outsideTips, ({ voided }) => voided),
    'cleared by hand': clearings.length - transfers.size,
    transfers: transfers.size,
    'transfers that came back': count(clearings, ({ returnedCents }) => returnedCents),
    rounds: contests.rounds.length,
    polls: contests.polls.length,
    alerts: air.seqs.size,
    verdicts: air.verdicts.size,
    bans: air.bans.length,
    erasures: air.erased.size,
  };
}

/** Runs operations on the real handlers under faults, and returns how the books differ from the model. */
export async function simulate({
  seed,
  count,
  actsPerMonth,
  currency,
  sabotage: name = '',
  onProgress,
}: Options) {
  const clock = new Clock(startOfMonthMs(0));
  const dice = new Dice(seed);
  const faults = new Faults(dice.split());
  const app = new App();
  await app.start({ functions: faults.functions, dynamodbEndpoint: undefined });
  try {
    const world = new World(app.host, new Model(currency));
    const stage = { app, world, dice, faults, clock, actsPerMonth };
    const sabotage = sabotages[name] ?? {};
    faults.strikeTable(app.host, sabotage);
    sabotage.host?.(app.host);
    await setUp(stage);

    const { problems, viewers } = world;
    // Broken books can break a call too. That must not hide what the comparison finds.
    const noteFailure = (error: Error): number => {
      problems.push(`The month was cut short. ${error.stack}`);
      faults.on = false;
      return 0;
    };
    let done = 0;
    while (done < count && problems.length === 0) {
      done += await playMonth(stage).catch(noteFailure);
      await closeMonth(stage, done >= count).catch(noteFailure);
      onProgress(done);
    }
    return {
      done,
      accepted: accepted(world),
      faults: faults.counts,
      wallets: viewers.length,
      problems,
    };
  } finally {
    await app.stop();
  }
}
