import { logFailure } from '../base/log';
import type { Key } from '../store/keys';
import { inGroups, isBusy } from '../store/table';

/**
 * Folds all of these that can be folded. A group that fails is halved and tried again, so that one
 * faulty entry blocks no others. If the table is only busy, this throws.
 */
export async function foldSkippingFaulty(
  keys: Key[],
  foldKeys: (keys: Key[]) => Promise<void>,
  hasTime: () => boolean,
): Promise<void> {
  try {
    await foldKeys(keys);
  } catch (error) {
    if (isBusy(error)) throw error;
    if (keys.length === 1 || !hasTime()) {
      return logFailure('Entries were left unfolded', error, { harm: 'alerts-delayed' });
    }
    for (const half of inGroups(keys, Math.ceil(keys.length / 2)))
      await foldSkippingFaulty(half, foldKeys, hasTime);
  }
}
