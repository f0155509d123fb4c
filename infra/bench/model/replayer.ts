import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ENTRY_PREFIX } from '#functions/store/entities/entries';
import { RETRY_POLICY } from '#functions/store/table';
import type { Call, Invocation, Use } from './calls';
import { durationMs } from './latency';
import { LimitedTable, type Verdict } from './limited-table';
import { Timeline } from './timeline';

/** When one run of a function last saw each item. */
export type Seen = Map<string, number>;

export function isEntry({ item }: Use): boolean {
  return item?.includes(ENTRY_PREFIX) ?? false;
}

/** Items whose keys would differ at each run. */
const isNew = (use: Use): boolean => isEntry(use) || /TICKETS|BACKLOG/.test(use.partition);

/** Makes recorded calls again, on a limited table and in simulated time. */
export class Replayer {
  readonly timeline = new Timeline();
  readonly table = new LimitedTable();
  private readonly dice = xoroshiro128plus(1);
  private replays = 0;

  /** Every call takes `slowdown` times as long as was measured. */
  constructor(readonly slowdown = 1) {}

  random(): number {
    return uniformFloat64(this.dice);
  }

  /** A recording is replayed many times, and each time its ledger entries stand for new ones. */
  stepsOf({ steps }: Invocation): Call[][] {
    const replay = this.replays++;
    const renew = (use: Use): Use => (isNew(use) ? { ...use, item: `${use.item} ${replay}` } : use);
    return steps.map((step) => step.map((call) => ({ ...call, uses: call.uses.map(renew) })));
  }

  /** Makes the calls together, once. */
  async attempt(calls: Call[], seen: Seen): Promise<Verdict[]> {
    const times = calls.map((call) => durationMs(call, this.random()) * this.slowdown);
    const verdicts = calls.map((call, index) =>
      this.table.attempt(call, this.timeline.nowMs, seen, times[index]),
    );
    await this.timeline.wait(Math.max(...times));
    return verdicts;
  }

  /** Makes the calls with the functions' own patience, as p-retry works it out. */
  async persist(calls: Call[], seen: Seen): Promise<boolean> {
    const { retries, minTimeout, maxTimeout, maxRetryTime } = RETRY_POLICY;
    const sinceMs = this.timeline.nowMs;
    for (let failures = 0; ; failures++) {
      const verdicts = await this.attempt(calls, seen);
      if (verdicts.includes('stale')) return false;
      calls = calls.filter((_, index) => verdicts[index] !== 'done');
      if (calls.length === 0) return true;
      if (failures >= retries || this.timeline.nowMs - sinceMs >= maxRetryTime) return false;
      await this.timeline.wait(
        Math.min(maxTimeout, (1 + this.random()) * minTimeout * 2 ** failures),
      );
    }
  }

  /** False if a call was refused for good. */
  async replay(invocation: Invocation): Promise<boolean> {
    const seen: Seen = new Map();
    for (const step of this.stepsOf(invocation))
      if (!(await this.persist(step, seen))) return false;
    return true;
  }
}
