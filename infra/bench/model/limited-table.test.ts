import { LimitedTable } from './limited-table';

const callOf = (kind, use) => ({
  kind,
  uses: [{ partition: 'p', readUnits: 0, writeUnits: 0, ...use }],
});

test.each([
  ['write', { writeUnits: 10 }, 100],
  ['read', { readUnits: 10 }, 300],
])('a partition key takes only so many %s units in a second', (kind, use, calls) => {
  const table = new LimitedTable();
  const attempt = (atMs, partition = 'p') =>
    table.attempt(callOf(kind, { ...use, partition }), atMs, new Map());
  for (let call = 0; call < calls; call++) expect(attempt(call)).toBe('done');
  expect([attempt(999), attempt(999, 'other'), attempt(1_000)]).toEqual([
    'throttled',
    'done',
    'done',
  ]);
});

test('a transaction holds its items while it lasts, against writes, and not against reads', () => {
  const table = new LimitedTable();
  const attempt = (kind, atMs) =>
    table.attempt(callOf(kind, { item: 'total' }), atMs, new Map(), 20);
  expect(attempt('transaction', 0)).toBe('done');
  expect([attempt('read', 5), attempt('write', 5)]).toEqual(['done', 'conflict']);
  expect([attempt('transaction', 19), attempt('transaction', 20)]).toEqual(['conflict', 'done']);
});

test('a versioned write fails if another has changed the item since it was read', () => {
  const table = new LimitedTable();
  const [read, write] = ['read', 'transaction'].map((kind) =>
    callOf(kind, { item: 'head', versioned: true }),
  );
  const [first, second] = [new Map(), new Map()];
  for (const seen of [first, second]) table.attempt(read, 0, seen);
  expect(table.attempt(write, 10, first)).toBe('done');
  expect(table.attempt(write, 40, second)).toBe('stale');
  expect(table.attempt(write, 40, first)).toBe('done');
});
