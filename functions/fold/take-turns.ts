import { logFailure } from '../base/log';
import { LEASE_MS } from '../store/entities/fold-lease';
import { keyText, type Key } from '../store/keys';
import { Contention } from '../store/table';
import { ConditionFailed } from '../store/transaction';
import { foldSkippingFaulty } from './skip-faulty';

/** As often as Lambda polls the stream. A quicker pace would make smaller, dearer batches. */
const PASS_MS = 250;
export const ENTRIES_PER_PASS = 1_000;
/** How long one call may watch and lead, in all. It is far inside the function's timeout. */
const TURN_MS = 10_000;

/** All that taking turns does to the world. The benchmark's model stands in for these. */
export interface FoldSteps<Waiting extends { key: Key }> {
  /** Those of the entries that are not yet folded, and whether some fold's lease is running. */
  look(keys: Key[]): Promise<{ waiting: Waiting[]; leased: boolean }>;
  /** Stops with `Contention` or `ConditionFailed` as soon as another fold gets in between. */
  fold(waiting: Waiting[]): Promise<void>;
  /** The oldest unfolded entries of all shards, as many as one pass takes, by an index that lags. */
  due(except: Set<string>): Promise<Key[]>;
  takeLease(): Promise<boolean>;
  endLease(): Promise<void>;
  nowMs(): number;
  pause(ms: number): Promise<void>;
}

type Steps = FoldSteps<{ key: Key }>;

/**
 * - `alone`: folds its own entries, with no lease. In a quiet show no call gets further.
 * - `watching`: another's lease is running, so it only waits for its entries to be folded.
 * - `contending`: it has met another fold and no lease is running, so it tries to take one.
 * - `leading`: it holds the lease, and folds for all shards.
 */
type State = 'alone' | 'watching' | 'contending' | 'leading';

/** False if another fold got in between. */
async function finishes(folding: Promise<void>): Promise<boolean> {
  try {
    await folding;
    return true;
  } catch (error) {
    if (error instanceof Contention || error instanceof ConditionFailed) return false;
    throw error;
  }
}

/** Folds for all shards, until nothing is due, time is up or the lease is lost. */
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
      if (!(await steps.takeLease())) break;
      renewedMs = startMs;
    }
    const due = await steps.due(done);
    const keys = [...own, ...due];
    if (keys.length === 0) break;
    const finished = await finishes(foldSkippingFaulty(keys, foldKeys, hasTime));
    if (finished) {
      for (const key of keys) done.add(keyText(key));
      own = [];
    }
    const behind = finished && due.length === ENTRIES_PER_PASS;
    if (!behind) await steps.pause(Math.max(0, startMs + PASS_MS - steps.nowMs()));
  } while (hasTime());
}

/**
 * Returns once these entries are folded, by this call or another.
 *
 * Lambda runs a fold for each shard of the stream, and all of them rewrite the one head. In a rush
 * they would do little but cancel each other. So a fold that is overtaken takes the lease and folds
 * for all, while the others only watch their entries, ready to take over.
 */
export async function foldInTurn<Waiting extends { key: Key }>(
  keys: Key[],
  steps: FoldSteps<Waiting>,
): Promise<void> {
  const endMs = steps.nowMs() + TURN_MS;
  const hasTime = (): boolean => steps.nowMs() < endMs;

  /** What each state does, and which state follows. */
  const act: Record<State, (waiting: Waiting[]) => Promise<State | 'done'>> = {
    alone: async (waiting) => ((await finishes(steps.fold(waiting))) ? 'done' : 'contending'),
    watching: () => steps.pause(PASS_MS).then(() => 'contending'),
    contending: async (waiting) =>
      (await steps.takeLease()) ? act.leading(waiting) : 'contending',
    async leading() {
      await lead(keys, steps, hasTime)
        .finally(steps.endLease)
        .catch((error: unknown) => logFailure('A lead ended early', error));
      // A leader skips an entry that cannot be folded, so that it does not block the rest. If that
      // was one of this call's own, folding it alone throws, and Lambda reports it.
      return 'alone';
    },
  };

  for (let state: State | 'done' = 'alone'; state !== 'done';) {
    const { waiting, leased } = await steps.look(keys);
    if (waiting.length === 0) return;
    if (!hasTime()) throw new Contention('Entries are still waiting to be folded.');
    keys = waiting.map(({ key }) => key);
    state = await act[leased ? 'watching' : state](waiting);
  }
}
