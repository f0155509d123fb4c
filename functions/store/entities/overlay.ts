import type { Controls, Progress } from '#shared/contracts/overlay';
import { list } from '../query';
import { expiresIn, partition, record, setting, type Slot } from '../slot';

export const controlsSlot = (): Slot<Controls> =>
  setting<Controls>('controls', {
    version: 0,
    paused: false,
    muted: false,
    skips: 0,
    clearedThroughSeq: 0,
    droppedSeqs: [],
  });

/** One browser source in OBS. */
export interface Source {
  name: string;
  progress: Progress;
  seenAt: string;
  playedTest: boolean;
}

export const sourceSlot = (name: string): Slot<Source | undefined> =>
  record(partition('SOURCES'), name, () => expiresIn(90));

export function listSources(): Promise<Source[]> {
  return list(partition('SOURCES'));
}
