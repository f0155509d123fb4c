import fc from 'fast-check';
import { currencies } from './currencies';
import { formatMoney } from './format-money';
import { moneyAsTyped, readMoney } from './typed-money';

test.each([
  [750, 'usd', 'en-US', '$7.50'],
  [-123_456, 'eur', 'de', '-1.234,56\u00a0€'],
  [1_000, 'jpy', 'en-US', '¥1,000'],
  [-0, 'jpy', 'en-US', '¥0'],
  [500, 'isk', 'en-US', 'ISK\u00a0500'],
  [17_550, 'huf', 'en-US', 'HUF\u00a0175.50'],
])('%i in %s is written for %s as %s', (cents, currency, locale, written) =>
  expect(formatMoney(cents, currency, locale)).toBe(written),
);

test.each([
  ['7,50 €', 'eur', 'de', 750],
  ['7,50 €', 'eur', 'en-US', 750],
  ['7.50', 'eur', 'de', 750],
  ['1.000', 'eur', 'de', 100_000],
  ['1 000,5 euros', 'eur', 'fr', 100_050],
  ['¥1,000', 'jpy', 'en-US', 1_000],
  ['１，０００円', 'jpy', 'ja', 1_000],
  ['1.000 JPY', 'jpy', 'de', 1_000],
  ['500.00', 'jpy', 'ja', 500],
  ['US $5', 'usd', 'en-US', 500],
  ['5 dollars', 'cad', 'en-US', 500],
  ['kr. 5', 'dkk', 'da', 500],
  ['₹1,00,000', 'inr', 'en-IN', 10_000_000],
])('%j in %s is read for %s as %i', (typed, currency, locale, value) =>
  expect(readMoney(typed, currency, locale)).toEqual({ value }),
);

test.each([
  ['€', 'eur', 'de', 'empty'],
  ['-5 €', 'eur', 'de', 'negative'],
  ['1,000', 'eur', 'de', 'unclear'],
  ['1.000', 'eur', 'en-US', 'unclear'],
  ['1.000', 'eur', 'fr', 'unclear'],
  ['0.500', 'eur', 'de', 'unclear'],
  ['1.000', 'jpy', 'ja', 'unclear'],
  ['1,00', 'jpy', 'ja', 'unclear'],
  ['kr.5', 'dkk', 'da', 'unclear'],
  ['7.5', 'jpy', 'ja', 'fraction'],
  ['$5', 'eur', 'de', 'invalid'],
  ['5 € 50', 'eur', 'fr', 'invalid'],
  ['1万', 'jpy', 'ja', 'invalid'],
])('%j in %s is, for %s, %s', (typed, currency, locale, problem) =>
  expect(readMoney(typed, currency, locale)).toEqual({ problem }),
);

test('every amount that is shown or put in a field reads back the same', () => {
  const locales = ['en-US', 'en-IN', 'de', 'de-CH', 'es', 'es-MX', 'fr', 'fr-CA', 'pt', 'ja'];
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 99_999_999 }),
      fc.constantFrom(...currencies),
      fc.constantFrom(...locales),
      (value, currency, locale) => {
        for (const write of [formatMoney, moneyAsTyped])
          expect(readMoney(write(value, currency, locale), currency, locale)).toEqual({ value });
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
