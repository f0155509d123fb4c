import { setTimeout as pause } from 'node:timers/promises';
import { randomId } from '../base/ids';
import { endLease, leaseSlot, leaseState, takeLease } from '../store/entities/fold-lease';
import { readUnfolded, walkUnfolded, type Unfolded } from '../store/entities/unfolded';
import { keyText, type Key } from '../store/keys';
import { read } from '../store/table';
import { foldAndPush } from './push';
import { ENTRIES_PER_PASS, type FoldSteps } from './take-turns';

async function due(except: Set<string>): Promise<Key[]> {
  const keys: Key[] = [];
  for await (const { key } of walkUnfolded()) {
    if (!except.has(keyText(key)) && keys.push(key) === ENTRIES_PER_PASS) break;
  }
  return keys;
}

/** The steps of one call, on the table. */
export function foldSteps(): FoldSteps<Unfolded> {
  const holder = randomId();
  return {
    async look(keys) {
      const [waiting, lease] = await Promise.all([readUnfolded(keys), read(leaseSlot())]);
      return { waiting, leased: leaseState(lease) === 'running' };
    },
    fold: foldAndPush,
    due,
    takeLease: () => takeLease(holder),
    endLease: () => endLease(holder),
    nowMs: () => performance.now(),
    pause,
  };
}
