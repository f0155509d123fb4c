import { foldHeadSlot } from '../store/entities/fold-head';
import { controlsSlot } from '../store/entities/overlay';
import type { Transaction } from '../store/transaction';

/**
 * For the transaction that starts a show: takes every alert so far out of the overlays' queues,
 * also of one that is closed or paused. Overlays read the controls when the line-up changes.
 */
export async function clearEarlierAlerts(tx: Transaction): Promise<void> {
  const [{ lastSeq }, controls] = await tx.readAll([foldHeadSlot(), controlsSlot()]);
  // A fold in between would number an alert of the last show past the mark.
  tx.hold(foldHeadSlot());
  if (lastSeq <= controls.clearedThroughSeq) return;
  tx.save(controlsSlot(), {
    ...controls,
    version: controls.version + 1,
    clearedThroughSeq: lastSeq,
    droppedSeqs: [],
  });
}
