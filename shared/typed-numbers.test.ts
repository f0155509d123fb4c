import fc from 'fast-check';
import { formatMoney } from './format-money';
import { readCents, readInteger } from './typed-numbers';

test.each([
  ['7,5', 750],
  ['143.20', 14320],
  ['$7.50', 750],
  [' 7,50 $ ', 750],
  ['USD 12', 1200],
  ['1,000', 100000],
  ['1,000.25', 100025],
  ['1.234,56', 123456],
  ['1\u00a0000', 100000],
  ['.5', 50],
  ['5.', 500],
  ['１２', 1200],
  ['19.99', 1999],
  ['٧٫٥٠', 750],
  ['۷٫۵', 750],
  ['٧،٥', 750],
  ['\u200f١٬٠٠٠٫٢٥', 100025],
  ['७.५०', 750],
  ['７。５', 750],
])('reads %j as %i cents', (typed, cents) =>
  expect(readCents(typed, 'usd')).toEqual({ value: cents }),
);

test.each([
  ['', /Enter an amount/],
  ['-5', /negative/],
  ['1.000', /unclear/],
  ['0,125', /unclear/],
  ['7.505', /unclear/],
  ['١٫٠٠٠', /unclear/],
  ['1,2,3', /US dollars/],
  ['1,000,5', /US dollars/],
  ['12,34.5', /US dollars/],
  ['1e3', /US dollars/],
  ['€5', /US dollars/],
  ['5 5', /US dollars/],
  ['9'.repeat(30), /US dollars/],
])('refuses the amount %j with its cause', (typed, cause) =>
  expect(readCents(typed, 'usd').error).toMatch(cause),
);

test('reads back every amount that the app shows, with either decimal mark', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 99_999_999 }), (cents) => {
      const shown = formatMoney(cents, 'usd');
      const swapped = shown.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
      expect([readCents(shown, 'usd').value, readCents(swapped, 'usd').value]).toEqual([
        cents,
        cents,
      ]);
    }),
    { seed: 1 },
  );
});

test('reads the digits of every decimal numbering system', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) =>
      new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(9_876_543_210),
    )
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  expect(written.filter((digits) => readInteger(digits).value !== 9_876_543_210)).toEqual([]);
});

test('reads whole numbers as people type them', () => {
  const read = (typed) => readInteger(typed).value;
  expect(['250', ' 1,000 ', '-50', '−50', '+7', '10.0'].map(read)).toEqual([
    250, 1000, -50, -50, 7, 10,
  ]);
  expect(['', '1.5', '1.000', '1,5', 'ten'].map(read)).toEqual(Array(5).fill(undefined));
});
