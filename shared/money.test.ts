import fc from 'fast-check';
import { formatMoney } from './format-money';
import {
  formatCount,
  payoutCents,
  proportion,
  saleShortfallCents,
  starsValueMillicents,
  tipStars,
} from './money';

test('a tip rounds down, and the anonymity fee comes out of its stars', () => {
  const pricing = { conversionRate: 7, starMultiplier: 2 };
  expect(tipStars(750, false, pricing, 'usd')).toEqual({ stars: 52, guestStars: 52 });
  expect(tipStars(760, true, pricing, 'usd')).toEqual({ stars: 53, guestStars: 26 });
});

test('a proportion stays exact where a float product would not', () => {
  expect(proportion(Number.MAX_SAFE_INTEGER, 999_999, 999_999)).toBe(Number.MAX_SAFE_INTEGER);
});

test('a payout applies the share before its one rounding', () => {
  expect(payoutCents({ stars: 3, valueMillicents: 1_999 }, 3, 60)).toBe(1);
  expect(payoutCents({ stars: -5, valueMillicents: -5_000 }, -5, 100)).toBe(0);
});

test('no payout is worth more than the stars that it clears', () => {
  const count = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(count(10_000_000), count(10_000), count(100), (stars, rate, share) => {
      const owed = { stars, valueMillicents: starsValueMillicents(stars, rate, 'usd') };
      expect(payoutCents(owed, stars, share) * rate).toBeLessThanOrEqual(stars * share);
    }),
    { seed: 1 },
  );
});

test('a sale at face value falls short by its card fee', () => {
  const terms = {
    conversionRate: 100,
    currency: 'usd',
    cardFee: { basisPoints: 290, fixedCents: 30 },
  };
  expect(saleShortfallCents({ stars: 500, priceCents: 500 }, terms, 100)).toBe(45);
  expect(saleShortfallCents({ stars: 500, priceCents: 500 }, terms, 90)).toBe(0);
});

test('amounts and counts are written as Intl writes them', () => {
  const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), (amount) => {
      expect(formatMoney(amount, 'usd')).toBe(dollars.format(amount / 100));
      expect(formatCount(amount)).toBe(amount.toLocaleString('en-US'));
    }),
  );
});
