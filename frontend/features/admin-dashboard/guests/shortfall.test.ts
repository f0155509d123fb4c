import { findShortfall } from './shortfall';

const tip = { label: 'tip', stars: 100, priceCents: 100 };
const bundle = { label: 'bundle', stars: 5_000, priceCents: 5_000 };

test('names the sale that loses most of its price, and the highest share that loses nothing', () => {
  // The tip nets 67 cents and the bundle 48.25 dollars.
  expect(findShortfall([bundle, tip], 100, 100)).toEqual({
    sale: tip,
    cents: 33,
    safeSharePercent: 67,
  });
});

test('finds nothing when every sale covers the share', () => {
  expect(findShortfall([bundle, tip], 100, 67)).toBeUndefined();
});

test('a lower rate makes the stars of a package worth more than its price', () => {
  expect(findShortfall([bundle], 50, 60)).toMatchObject({ cents: 1_175, safeSharePercent: 48 });
});
