import { logFailure } from '../base/log';
import type { Key } from '../store/slot';
import { inGroups, isBusy } from '../store/table';

/** Halves a group that fails, so that one faulty entry holds up no others. A busy table throws. */
export async function foldAround(
  keys: Key[],
  fold: (keys: Key[]) => Promise<void>,
  hasTime: () => boolean,
): Promise<void> {
  try {
    await fold(keys);
  } catch (error) {
    if (isBusy(error)) throw error;
    if (keys.length === 1 || !hasTime()) {
      return logFailure('Entries were left unfolded', error, { harm: 'alerts-delayed' });
    }
    for (const half of inGroups(keys, Math.ceil(keys.length / 2)))
      await foldAround(half, fold, hasTime);
  }
}
