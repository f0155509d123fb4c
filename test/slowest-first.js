import Sequencer from '@jest/test-sequencer';

/** From `npm run test:times`. Each takes over a minute. */
const SLOWEST = ['bundles.test.ts', 'simulation.test.ts', 'maxima.test.ts'];

/**
 * A fresh clone has no timings, so jest starts with the largest files. These are small, and would
 * run last, with the other core idle.
 */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    const isSlow = ({ path }) => SLOWEST.some((name) => path.endsWith(name));
    return super.sort(tests).sort((a, b) => isSlow(b) - isSlow(a));
  }
}
