import { setTimeout as pause } from 'node:timers/promises';
import { randomId } from '../base/ids';
import { walkUnfolded } from '../store/entities/entries';
import { endLead, isHeld, leadSlot, takeLead } from '../store/entities/fold-lead';
import type { Key } from '../store/slot';
import { keyText, read } from '../store/table';
import { readUnfolded } from './fold';
import { foldAndPush } from './push';
import { ENTRIES_PER_ROUND, type FoldSteps } from './lease';
import type { Unfolded } from './plan';

async function due(except: Set<string>): Promise<Key[]> {
  const keys: Key[] = [];
  for await (const { key } of walkUnfolded()) {
    if (!except.has(keyText(key)) && keys.push(key) === ENTRIES_PER_ROUND) break;
  }
  return keys;
}

/** The steps of one call, on the table. */
export function foldSteps(): FoldSteps<Unfolded> {
  const holder = randomId();
  return {
    async look(keys) {
      const [waiting, lead] = await Promise.all([readUnfolded(keys), read(leadSlot())]);
      return { waiting, led: isHeld(lead) };
    },
    fold: foldAndPush,
    due,
    takeLead: () => takeLead(holder),
    endLead: () => endLead(holder),
    nowMs: () => performance.now(),
    pause,
  };
}
