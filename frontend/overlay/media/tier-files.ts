import type { OverlayState } from '#shared/contracts/overlay';
import type { Tier } from '#shared/tiers';
import chimeUrl from '../../base/chime.wav?url';

export interface TierFiles {
  sound: string | null;
  video: string | null;
  image: string | null;
}

/** The addresses of what a tier plays: its own files, or else the general ones, or else the chime. */
export function filesOf(
  tier: Tier,
  { media, soundId, videoId }: OverlayState,
  overlayKey: string,
): TierFiles {
  const own = media.tiers[tier.mediaId ?? ''];
  const query = `?key=${encodeURIComponent(overlayKey)}`;
  const ownFile = (id?: string | null) => id && `/api/overlay/files/${id}${query}`;
  const image = own?.imageUrl ?? null;
  const sound = soundId && `/api/notification-sounds/file${query}&v=${soundId}`;
  const video = !image && tier.playsVideo && videoId ? `/api/videos/${videoId}/file${query}` : null;
  return {
    sound: ownFile(own?.soundId) ?? sound ?? (media.chime ? chimeUrl : null),
    video: ownFile(own?.videoId) ?? video,
    image,
  };
}
