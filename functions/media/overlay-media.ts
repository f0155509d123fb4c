import type { OverlayMedia } from '#shared/contracts/sounds';
import type { StoredMedia } from '../store/entities/media';
import type { StoredSounds } from '../store/entities/sounds';

/** A file that OBS cannot play is left out. */
export function overlayMediaOf({ chime, tiers, speech, font }: StoredSounds): OverlayMedia {
  const playable = (file: StoredMedia | null) => (file && !file.warning ? file.id : null);
  const files = Object.entries(tiers).map(
    ([mediaId, { sound, video, imageUrl }]) =>
      [mediaId, { soundId: playable(sound), videoId: playable(video), imageUrl }] as const,
  );
  return {
    chime,
    tiers: Object.fromEntries(files),
    speechFromStars: speech.enabled ? speech.minStars : null,
    fontUrl: font?.url ?? null,
  };
}
