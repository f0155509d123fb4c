import { foldInTurn } from '#functions/fold/take-turns';
import { LEASE_MS } from '#functions/store/entities/fold-lease';
import { Contention } from '#functions/store/table';
import { fundedViewers } from '../audience';
import { recordDesign } from '../record-design';
import { RecordedApp } from '../recorded-app';
import { unitsOf } from './calls';
import { withTotalInGift } from './design';
import { modelRush } from './rush';

const app = new RecordedApp();
let design;

beforeAll(async () => {
  await app.start();
  const guest = await app.hostingGuest();
  const viewers = await fundedViewers(app, 75);
  design = await recordDesign(app, { viewers, guest, sizes: [1, 20, 150] });
}, 300_000);
afterAll(() => app.stop());

const rush = { giftsPerSecond: 500, seconds: 2, shards: 1, indexLagMs: 100 };

test('a recorded gift is one read and then one transaction', () => {
  expect(design.gifts).toHaveLength(150);
  for (const { steps } of design.gifts) {
    expect(steps.map((calls) => calls.map(({ kind }) => kind))).toEqual([
      ['read'],
      ['transaction'],
    ]);
  }
});

test('a gift folded in a rush takes about 14 write units, with its indexes', () => {
  const { fold, followers } = design.batches.at(-1);
  expect(unitsOf(design.gifts).writeUnits).toBe(150 * 8);
  expect(unitsOf([...design.gifts, fold, ...followers]).writeUnits / 150).toBeCloseTo(14.3, 0);
});

test.each([
  { shards: 1 },
  { shards: 16 },
  { shards: 16, indexLagMs: 1_000 },
  { shards: 16, giftsPerSecond: 10 },
])('the recorded design takes a rush to one guest, and the fold keeps up: %j', async (change) => {
  const { indexLagMs = 0 } = change;
  const outcome = await modelRush(design, { ...rush, seconds: 12, ...change });
  expect(outcome).toMatchObject({ refused: 0, throttles: 0, failedBatches: 0 });
  expect(outcome.longestLagMs).toBeLessThan(1_500 + indexLagMs);
});

test('a leader that dies holds up the alerts for little more than its lease', async () => {
  let rounds = 0;
  const fold = (keys, steps) =>
    foldInTurn(keys, {
      ...steps,
      due: (except) => (++rounds === 5 ? Promise.reject(new Contention()) : steps.due(except)),
      endLease: () => (rounds === 5 ? Promise.resolve() : steps.endLease()),
    });
  const { longestLagMs } = await modelRush(design, { ...rush, seconds: 6, shards: 16, fold });
  expect(longestLagMs).toBeGreaterThan(LEASE_MS / 2);
  expect(longestLagMs).toBeLessThan(LEASE_MS + 1_500);
});

test("a design with the guest's total in the gift's transaction refuses gifts", async () => {
  const { refused, peaks } = await modelRush(withTotalInGift(design), rush);
  expect(refused).toBeGreaterThan(100);
  expect(peaks.writeUnits.partition).toBe('guest');
});

test('that design passes at a pace that one item can take', async () => {
  const { refused } = await modelRush(withTotalInGift(design), { ...rush, giftsPerSecond: 20 });
  expect(refused).toBe(0);
});

test('a fold that takes too few entries at a time falls behind', async () => {
  const oneByOne = { ...design, batches: design.batches.slice(0, 1) };
  expect((await modelRush(oneByOne, rush)).longestLagMs).toBeGreaterThan(30_000);
});
