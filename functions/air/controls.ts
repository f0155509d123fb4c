import type { AirAction } from '#shared/contracts/monitor';
import type { Controls } from '#shared/contracts/overlay';
import { push } from '../services/sockets';
import { controlsSlot, listSources } from '../store/entities/overlay';
import { read } from '../store/table';
import { foldHeadSlot } from '../store/entities/fold-head';
import { atomically } from '../store/transaction';
import { screensOf } from './on-screen';
import { pushMessagesChanged } from './pin';
import { noteWithdrawn } from './withdrawn';

type Change = (controls: Controls) => Partial<Controls> | Promise<Partial<Controls>>;

/** Controls are state, not commands, so an overlay that was offline or reloads still obeys them. */
export async function changeControls(change: Change): Promise<Controls> {
  const { controls, withdrew } = await atomically(async (tx) => {
    const before = await tx.read(controlsSlot());
    const after = tx.save(controlsSlot(), {
      ...before,
      ...(await change(before)),
      version: before.version + 1,
    });
    return { controls: after, withdrew: await noteWithdrawn(tx, before, after) };
  });
  await push({ type: 'controls_updated', controls });
  if (withdrew) await pushMessagesChanged();
  return controls;
}

/** About as many numbers as fit in a socket frame. */
const DROPPED_KEPT = 4_000;

export function dropAlerts(seqs: number[]): Change {
  return ({ droppedSeqs }) => ({
    droppedSeqs: [...new Set([...droppedSeqs, ...seqs])].slice(-DROPPED_KEPT),
  });
}

/** An overlay needs these only while the combo that one of them is in stays on screen. */
const SKIPPED_KEPT = 20;

/** Ends one alert on every source, and with a combo all that are on screen beside it. */
export function skipAlert(seq: number): Change {
  return async (controls) => ({
    ...(await dropAlerts([seq])(controls)),
    skippedSeqs: [...new Set([...(controls.skippedSeqs ?? []), seq])].slice(-SKIPPED_KEPT),
  });
}

/**
 * For a button that cannot say what its user saw: each source ends what it shows. The oldest of
 * those is dropped by number too, as no source has that one still to play.
 */
const skipWhateverShows: Change = async (controls) => {
  const [screen] = screensOf(await listSources(), controls);
  const dropped = await dropAlerts(screen?.line.slice(0, 1) ?? [])(controls);
  return { ...dropped, skips: controls.skips + 1 };
};

export const airActions: Record<AirAction, Change> = {
  pause: () => ({ paused: true }),
  resume: () => ({ paused: false }),
  'toggle-pause': ({ paused }) => ({ paused: !paused }),
  mute: () => ({ muted: true }),
  unmute: () => ({ muted: false }),
  'toggle-mute': ({ muted }) => ({ muted: !muted }),
  skip: skipWhateverShows,
  clear: async () => ({ clearedThroughSeq: (await read(foldHeadSlot())).lastSeq, droppedSeqs: [] }),
};
