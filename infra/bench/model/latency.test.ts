import { durationMs } from './latency';

const callOf = (kind, items) => ({
  kind,
  uses: Array.from({ length: items }, (_, item) => ({ item: `item ${item}` })),
});

test.each([
  ['write', 1, [7.55, 13.2, 16.2]],
  ['read', 25, [10.2, 18, 27.6]],
  ['transaction', 5, [25.3, 36.4, 92.5]],
  ['transaction', 25, [32.1, 47.2, 97.5]],
  ['transaction', 100, [57.6, 87.7, 116.25]],
])('a %s of %d items takes the measured times, or lies on their line', (kind, items, times) => {
  expect([0.5, 0.95, 0.99].map((quantile) => durationMs(callOf(kind, items), quantile))).toEqual(
    times.map((ms) => expect.closeTo(ms)),
  );
});

test('the quicker half of calls take the median, and the slowest the 99th percentile', () => {
  const call = callOf('transaction', 5);
  expect([durationMs(call, 0), durationMs(call, 1)]).toEqual([
    expect.closeTo(25.3),
    expect.closeTo(92.5),
  ]);
});
