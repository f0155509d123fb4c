import type { AirAction } from '#shared/contracts/monitor';
import type { Controls } from '#shared/contracts/overlay';
import { push } from '../services/sockets';
import { controlsSlot } from '../store/entities/overlay';
import { read } from '../store/table';
import { foldHeadSlot } from '../store/entities/fold-head';
import { atomically } from '../store/transaction';

type Change = (controls: Controls) => Partial<Controls> | Promise<Partial<Controls>>;

/** Controls are state, not commands, so an overlay that was offline or reloads still obeys them. */
export async function changeControls(change: Change): Promise<Controls> {
  const controls = await atomically(async (tx) => {
    const before = await tx.read(controlsSlot());
    return tx.save(controlsSlot(), {
      ...before,
      ...(await change(before)),
      version: before.version + 1,
    });
  });
  await push({ type: 'controls_updated', controls });
  return controls;
}

/** About as many numbers as fit in a socket frame. */
const DROPPED_KEPT = 4_000;

export function dropAlerts(seqs: number[]): Change {
  return ({ droppedSeqs }) => ({
    droppedSeqs: [...new Set([...droppedSeqs, ...seqs])].slice(-DROPPED_KEPT),
  });
}

export const airActions: Record<AirAction, Change> = {
  pause: () => ({ paused: true }),
  resume: () => ({ paused: false }),
  'toggle-pause': ({ paused }) => ({ paused: !paused }),
  mute: () => ({ muted: true }),
  unmute: () => ({ muted: false }),
  'toggle-mute': ({ muted }) => ({ muted: !muted }),
  skip: ({ skips }) => ({ skips: skips + 1 }),
  clear: async () => ({ clearedThroughSeq: (await read(foldHeadSlot())).lastSeq, droppedSeqs: [] }),
};
