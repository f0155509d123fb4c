import { readUnitsFor, writeUses } from './units';

const key = { pk: 'p', sk: 's' };
const itemOf = (bytes, filing = {}) => ({ ...key, ...filing, data: 'x'.repeat(bytes) });
const unitsFor = (change, options) =>
  writeUses(key, change, options).map(({ partition, writeUnits }) => [partition, writeUnits]);

test('reads are rounded up to 4 kB, and cost half if they may be stale', () => {
  expect(readUnitsFor([undefined], true)).toBe(1);
  expect(readUnitsFor([itemOf(3_000), itemOf(3_000)], true)).toBe(2);
  expect(readUnitsFor([itemOf(100)], false)).toBe(0.5);
});

test('a write pays for the larger of before and after, in UTF-8, and twice in a transaction', () => {
  const change = { before: { ...key, data: '星'.repeat(400) }, after: itemOf(1) };
  expect(unitsFor(change)).toEqual([['p', 2]]);
  expect(unitsFor(change, { inTransaction: true })).toEqual([['p', 4]]);
});

test('an index pays only for what it projects, and only when that changes', () => {
  const listed = { listPk: 'L', listSk: '1' };
  const due = itemOf(1_500, { ...listed, duePk: 'D', dueSk: '1' });
  expect(Object.fromEntries(unitsFor({ after: due }))).toEqual({ p: 2, 'list:L': 2, 'due:D': 1 });
  const folded = { ...itemOf(1_500, listed), fold: 1 };
  expect(Object.fromEntries(unitsFor({ before: due, after: folded }))).toEqual({
    p: 2,
    'due:D': 1,
  });
});

test('an index entry that moves is deleted and put', () => {
  const [before, after] = ['1', '2'].map((dueSk) => itemOf(1, { duePk: 'D', dueSk }));
  expect(unitsFor({ before, after }).map(([partition]) => partition)).toEqual([
    'p',
    'due:D',
    'due:D',
  ]);
});
