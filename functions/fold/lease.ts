import { logFailure } from '../base/log';
import { LEASE_MS } from '../store/entities/fold-lead';
import type { Key } from '../store/slot';
import { Contention, keyText } from '../store/table';
import { ConditionFailed } from '../store/transaction';
import { foldAround } from './around';

/** As often as Lambda polls the stream. Quicker rounds would make smaller, dearer batches. */
const ROUND_MS = 250;
export const ENTRIES_PER_ROUND = 500;
/** How long one call may wait and lead, in all. It is far inside the function's timeout. */
const TURN_MS = 10_000;

/** All that taking turns does to the world. The benchmark's model stands in for these. */
export interface FoldSteps<Waiting extends { key: Key }> {
  /** Those of the entries that are not yet folded, and whether some fold has the lead. */
  look(keys: Key[]): Promise<{ waiting: Waiting[]; led: boolean }>;
  /** Stops with `Contention` or `ConditionFailed` as soon as another fold gets in between. */
  fold(waiting: Waiting[]): Promise<void>;
  /** A round's worth of the oldest unfolded entries of all shards, by an index that lags. */
  due(except: Set<string>): Promise<Key[]>;
  takeLead(): Promise<boolean>;
  endLead(): Promise<void>;
  nowMs(): number;
  pause(ms: number): Promise<void>;
}

type Steps = FoldSteps<{ key: Key }>;

async function finishes(folding: Promise<void>): Promise<boolean> {
  try {
    await folding;
    return true;
  } catch (error) {
    if (error instanceof Contention || error instanceof ConditionFailed) return false;
    throw error;
  }
}

/** Folds for all shards, until nothing is due or time is up. */
async function lead(own: Key[], steps: Steps, hasTime: () => boolean): Promise<void> {
  async function foldKeys(keys: Key[]): Promise<void> {
    const { waiting } = await steps.look(keys);
    if (waiting.length > 0) await steps.fold(waiting);
  }
  // The index goes on listing an entry for a moment after it is folded.
  const done = new Set<string>();
  let renewedMs = steps.nowMs();
  do {
    const startMs = steps.nowMs();
    if (startMs - renewedMs > LEASE_MS / 3) {
      if (!(await steps.takeLead())) break;
      renewedMs = startMs;
    }
    const due = await steps.due(done);
    const keys = [...own, ...due];
    if (keys.length === 0) break;
    const finished = await finishes(foldAround(keys, foldKeys, hasTime));
    if (finished) {
      for (const key of keys) done.add(keyText(key));
      own = [];
    }
    const behind = finished && due.length === ENTRIES_PER_ROUND;
    if (!behind) await steps.pause(Math.max(0, startMs + ROUND_MS - steps.nowMs()));
  } while (hasTime());
}

/**
 * Returns once these entries are folded, by this call or another.
 *
 * Lambda runs a fold for each shard of the stream, and all of them rewrite the one head. In a rush
 * they would do little but cancel each other. So a fold that is overtaken takes the lead and folds
 * for all, while the others only watch their entries, ready to take over.
 */
export async function foldInTurn<Waiting extends { key: Key }>(
  keys: Key[],
  steps: FoldSteps<Waiting>,
): Promise<void> {
  const endMs = steps.nowMs() + TURN_MS;
  const hasTime = (): boolean => steps.nowMs() < endMs;
  for (let crowded = false; ;) {
    const { waiting, led } = await steps.look(keys);
    if (waiting.length === 0) return;
    if (!hasTime()) throw new Contention('Entries are still waiting to be folded.');
    keys = waiting.map(({ key }) => key);
    if (led) {
      crowded = true;
      await steps.pause(ROUND_MS);
    } else if (!crowded) {
      if (await finishes(steps.fold(waiting))) return;
      crowded = true;
    } else if (await steps.takeLead()) {
      // A leader steps around faults. Any that left these entries behind, the next try throws.
      await lead(keys, steps, hasTime)
        .finally(steps.endLead)
        .catch((error: unknown) => logFailure('A lead ended early', error));
      crowded = false;
    }
  }
}
