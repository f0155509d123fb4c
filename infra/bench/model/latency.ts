import type { Call } from './calls';

const QUANTILES = [0.5, 0.95, 0.99] as const;

interface Measurement {
  items: number;
  /** At each of `QUANTILES`. */
  ms: readonly [number, number, number];
}

/**
 * Measured from Lambda in 2020, 400 calls each, by https://github.com/alexdebrie/dynamodb-performance-testing.
 * It has no reads, so a read is priced as a plain write of as many items.
 */
const measured = {
  plain: [
    { items: 1, ms: [7.55, 13.2, 16.2] },
    { items: 25, ms: [10.2, 18, 27.6] },
  ],
  transaction: [
    { items: 5, ms: [25.3, 36.4, 92.5] },
    { items: 25, ms: [32.1, 47.2, 97.5] },
  ],
} as const satisfies Record<string, readonly [Measurement, Measurement]>;

/** The straight line through two points, at `x`. */
function along([x0, y0]: Point, [x1, y1]: Point, x: number): number {
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
type Point = readonly [number, number];

/**
 * How long a call takes, if `quantile` of such calls are quicker. Other sizes lie on the line through
 * the two that were measured. No call is quicker than the median, or slower than the 99th percentile.
 */
export function durationMs({ kind, uses }: Call, quantile = 0.5): number {
  const items = Math.max(1, uses.filter(({ item }) => item).length);
  const [few, many] = measured[kind === 'transaction' ? kind : 'plain'];
  const pointAt = (index: 0 | 1 | 2): Point => [
    QUANTILES[index],
    along([few.items, few.ms[index]], [many.items, many.ms[index]], items),
  ];
  const within = Math.min(Math.max(quantile, QUANTILES[0]), QUANTILES[2]);
  return along(pointAt(1), pointAt(within < QUANTILES[1] ? 0 : 2), within);
}
