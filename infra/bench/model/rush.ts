import { foldInTurn, type FoldSteps } from '#functions/fold/take-turns';
import type { Key } from '#functions/store/keys';
import { Contention } from '#functions/store/table';
import { nth } from '../audience';
import type { Design } from './design';
import type { LimitedTable } from './limited-table';
import { ModelledFold, type Gift } from './modelled-fold';
import { Replayer } from './replayer';

/** Lambda polls each shard four times a second, for as many records as the trigger asks. */
const POLL_MS = 250;
const STREAM_BATCH = 500;
/** A fold that is this far behind when the rush ends is not followed any further. */
const GIVE_UP_MS = 60_000;

export interface Rush {
  giftsPerSecond: number;
  seconds: number;
  /** Lambda runs one fold at a time for each shard of the stream. */
  shards: number;
  /** How long a write takes to show in an index. */
  indexLagMs: number;
  /** How many times as long as was measured each call takes. */
  slowdown?: number;
  /** Stands in for the product's way of taking turns, to inject a fault. */
  fold?: (keys: Key[], steps: FoldSteps<Gift>) => Promise<void>;
}

export interface Outcome extends Pick<LimitedTable, 'throttles' | 'peaks'> {
  refused: number;
  /** Each would ring the alarm. */
  failedBatches: number;
  /** The longest that any gift waited to be folded. */
  longestLagMs: number;
}

/** Replays recorded calls against DynamoDB's limits. The same input gives the same outcome. */
export async function modelRush(design: Design, rush: Rush): Promise<Outcome> {
  const { giftsPerSecond, seconds, shards, indexLagMs, fold = foldInTurn } = rush;
  const replayer = new Replayer(rush.slowdown);
  const { timeline, table } = replayer;
  const ledger = new ModelledFold(design, replayer, indexLagMs);
  const streams = Array.from({ length: shards }, (): Key[] => []);
  const batchSize = Math.min(STREAM_BATCH, design.batches.at(-1)?.entries ?? 0);
  const gifts = giftsPerSecond * seconds;
  let [answered, refused, failedBatches] = [0, 0, 0];

  async function give(number: number): Promise<void> {
    const accepted = await replayer.replay(nth(design.gifts, number));
    if (accepted) streams[Math.floor(replayer.random() * shards)]?.push(ledger.accept());
    else refused++;
    answered++;
  }

  async function arrive(): Promise<void> {
    for (let number = 0; number < gifts; number++) {
      void give(number);
      await timeline.wait(1000 / giftsPerSecond);
    }
  }

  async function keepFolding(stream: Key[]): Promise<void> {
    await timeline.wait(replayer.random() * POLL_MS);
    while (
      (answered < gifts || stream.length > 0) &&
      timeline.nowMs < seconds * 1000 + GIVE_UP_MS
    ) {
      const polledAtMs = timeline.nowMs;
      const keys = stream.slice(0, batchSize);
      try {
        if (keys.length > 0) await fold(keys, ledger.steps());
        stream.splice(0, keys.length);
      } catch (error) {
        if (!(error instanceof Contention)) throw error;
        failedBatches++;
      }
      await timeline.wait(Math.max(0, polledAtMs + POLL_MS - timeline.nowMs));
    }
  }

  await Promise.all([arrive(), ...streams.map(keepFolding), timeline.run()]);
  const longestLagMs = ledger.gifts.reduce(
    (most, { acceptedMs, foldedMs }) =>
      Math.max(most, Math.min(foldedMs, timeline.nowMs) - acceptedMs),
    0,
  );
  return { refused, failedBatches, longestLagMs, throttles: table.throttles, peaks: table.peaks };
}
