import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ENTRY_PREFIX } from '#functions/store/entries';
import { RETRY_POLICY } from '#functions/store/table';
import { durationMs, type Call, type Invocation } from './calls';
import { LimitedTable, type Verdict } from './limited-table';
import { Timeline, type Process } from './timeline';

const POLL_MS = 250;
/** A fold that is this far behind when the rush ends is not followed any further. */
const GIVE_UP_MS = 60_000;

/** What a real run did for each gift, and for batches of several sizes, smallest first. */
export interface Design {
  gifts: Invocation[];
  folds: { entries: number; fold: Invocation; followers: Invocation[] }[];
}

export interface Rush {
  giftsPerSecond: number;
  seconds: number;
  /** Lambda runs one fold at a time for each shard of the stream. */
  shards: number;
}

export interface Outcome extends Pick<LimitedTable, 'throttles' | 'peaks'> {
  refused: number;
  /** The longest that any gift waited to be folded. */
  longestLagMs: number;
}

/** The design to avoid: each gift also adds to its guest's total, in the same transaction. */
export function withTotalInGift({ gifts, folds }: Design): Design {
  const total = { partition: 'guest', item: 'guest total', readUnits: 0, writeUnits: 2 };
  const addTotal = (call: Call): Call =>
    call.kind === 'transaction' ? { ...call, uses: [...call.uses, total] } : call;
  return {
    gifts: gifts.map(({ id, steps }) => ({ id, steps: steps.map((step) => step.map(addTotal)) })),
    folds,
  };
}

function hasTransaction(step: Call[]): boolean {
  return step.some(({ kind }) => kind === 'transaction');
}

/** A recording is replayed many times, and each time its ledger entries stand for new ones. */
function withNewEntries(call: Call, replay: number): Call {
  const uses = call.uses.map((use) =>
    use.item?.includes(ENTRY_PREFIX) ? { ...use, item: `${use.item} ${replay}` } : use,
  );
  return { ...call, uses };
}

/** Replays recorded calls against DynamoDB's limits. The same input gives the same outcome. */
export function modelRush(design: Design, { giftsPerSecond, seconds, shards }: Rush): Outcome {
  const timeline = new Timeline();
  const table = new LimitedTable();
  const dice = xoroshiro128plus(1);
  const streams = Array.from({ length: shards }, (): number[] => []);
  const gifts = giftsPerSecond * seconds;
  let [replays, answered, refused, longestLagMs] = [0, 0, 0, 0];

  /** The functions' own patience, as p-retry works it out. False once it is used up. */
  function* backOff(failures: number, sinceMs: number): Process<boolean> {
    const { retries, minTimeout, maxTimeout, maxRetryTime } = RETRY_POLICY;
    if (failures >= retries || timeline.nowMs - sinceMs >= maxRetryTime) return false;
    yield Math.min(maxTimeout, (1 + uniformFloat64(dice)) * minTimeout * 2 ** failures);
    return true;
  }

  function* takeStep(step: Call[], readAtMs: Map<string, number>): Process<Verdict> {
    const sinceMs = timeline.nowMs;
    for (let [calls, failures] = [step, 0]; ; failures++) {
      const verdicts = calls.map((call) => table.attempt(call, timeline.nowMs, readAtMs));
      yield Math.max(...calls.map(durationMs));
      if (verdicts.includes('stale')) return 'stale';
      calls = calls.filter((_, index) => verdicts[index] !== 'done');
      if (calls.length === 0) return 'done';
      if (!(yield* backOff(failures, sinceMs))) return 'conflict';
    }
  }

  /** A transaction that was overtaken is tried again after all the reads that opened its run. */
  function* replay({ steps }: Invocation): Process<boolean> {
    const number = replays++;
    const fresh = steps.map((step) => step.map((call) => withNewEntries(call, number)));
    const readAtMs = new Map<string, number>();
    for (const step of fresh) {
      const sinceMs = timeline.nowMs;
      for (let failures = 0; ; failures++) {
        const verdict = yield* takeStep(step, readAtMs);
        if (verdict === 'done') break;
        if (verdict !== 'stale' || !(yield* backOff(failures, sinceMs))) return false;
        const opening = fresh.slice(0, fresh.findIndex(hasTransaction));
        for (const reads of opening) yield* takeStep(reads, readAtMs);
      }
    }
    return true;
  }

  function* give(number: number): Process {
    const accepted = yield* replay(design.gifts[number % design.gifts.length] as Invocation);
    if (accepted) streams[number % shards]?.push(timeline.nowMs);
    else refused++;
    answered++;
  }

  function* arrive(): Process {
    for (let number = 0; number < gifts; number++) {
      timeline.start(give(number));
      yield 1000 / giftsPerSecond;
    }
  }

  function* follow(invocation: Invocation): Process {
    yield* replay(invocation);
  }

  /** A batch costs what the next larger recorded one did. */
  function* keepFolding(stream: number[]): Process {
    while (answered < gifts || stream.length > 0) {
      const polledAtMs = timeline.nowMs;
      const batch =
        design.folds.find(({ entries }) => entries >= stream.length) ?? design.folds.at(-1);
      const [oldestAtMs] = stream;
      if (batch && oldestAtMs !== undefined) {
        const entries = Math.min(batch.entries, stream.length);
        if (yield* replay(batch.fold)) {
          stream.splice(0, entries);
          for (const follower of batch.followers) timeline.start(follow(follower));
        }
        longestLagMs = Math.max(longestLagMs, timeline.nowMs - oldestAtMs);
      }
      if (timeline.nowMs > seconds * 1000 + GIVE_UP_MS) return;
      yield Math.max(0, polledAtMs + POLL_MS - timeline.nowMs);
    }
  }

  timeline.start(arrive());
  for (const stream of streams) timeline.start(keepFolding(stream), uniformFloat64(dice) * POLL_MS);
  timeline.run();
  return { refused, longestLagMs, throttles: table.throttles, peaks: table.peaks };
}
