import { fundedViewers } from '../audience';
import { recordDesign } from '../record-design';
import { RecordedApp } from '../recorded-app';
import { unitsOf } from './calls';
import { modelRush, withTotalInGift } from './rush';

const app = new RecordedApp();
let design;

beforeAll(async () => {
  await app.start();
  const guest = await app.hostingGuest();
  const viewers = await fundedViewers(app, 30);
  design = await recordDesign(app, { viewers, guest, batches: [1, 150] });
}, 300_000);
afterAll(() => app.stop());

const rush = { giftsPerSecond: 500, seconds: 2, shards: 1 };

test('a recorded gift is one read and then one transaction', () => {
  expect(design.gifts).toHaveLength(150);
  for (const { steps } of design.gifts) {
    expect(steps.map((calls) => calls.map(({ kind }) => kind))).toEqual([
      ['read'],
      ['transaction'],
    ]);
  }
});

test('a gift folded in a rush takes at most 12 write units, with its indexes', () => {
  const { fold, followers } = design.folds.at(-1);
  expect(unitsOf(design.gifts).writeUnits).toBe(150 * 6);
  expect(unitsOf([...design.gifts, fold, ...followers]).writeUnits / 150).toBeLessThan(12);
});

test('the recorded design takes a rush to one guest, and the fold keeps up', () => {
  const outcome = modelRush(design, rush);
  expect(outcome).toMatchObject({ refused: 0, throttles: 0 });
  expect(outcome.longestLagMs).toBeLessThan(1_000);
});

test("a design with the guest's total in the gift's transaction refuses gifts", () => {
  const { refused, peaks } = modelRush(withTotalInGift(design), rush);
  expect(refused).toBeGreaterThan(100);
  expect(peaks.writeUnits.partition).toBe('guest');
});

test('that design passes at a pace that one item can take', () => {
  expect(modelRush(withTotalInGift(design), { ...rush, giftsPerSecond: 20 }).refused).toBe(0);
});

test('a fold that takes too few entries at a time falls behind', () => {
  const oneByOne = { ...design, folds: design.folds.slice(0, 1) };
  expect(modelRush(oneByOne, rush).longestLagMs).toBeGreaterThan(30_000);
});
