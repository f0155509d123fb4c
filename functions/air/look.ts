import type { OverlayState } from '#shared/contracts/overlay';
import { mediaSlot } from '../store/entities/media';
import { designSlot, layoutSlot } from '../store/entities/overlay';
import { readAll } from '../store/table';

/** How the overlay is arranged and what it plays. */
export async function readLook(): Promise<
  Pick<OverlayState, 'layout' | 'design' | 'soundId' | 'videoId'>
> {
  const [layout, design, { sound, video }] = await readAll([
    layoutSlot(),
    designSlot(),
    mediaSlot(),
  ]);
  return {
    layout,
    design,
    soundId: sound && !sound.warning ? sound.id : null,
    videoId: video && !video.warning ? video.id : null,
  };
}
