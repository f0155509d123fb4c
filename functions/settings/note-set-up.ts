import { setUpSlot } from '../store/entities/settings';
import { atomically } from '../store/transaction';

/** Ticks off a step that the server cannot see for itself, or hides the checklist. It is not logged. */
export function noteSetUp(changes: {
  overlayCopied?: boolean;
  dismissed?: boolean;
}): Promise<void> {
  return atomically(async (tx) => {
    tx.save(setUpSlot(), { ...(await tx.read(setUpSlot())), ...changes });
  });
}
