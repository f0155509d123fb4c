import type { ReactElement } from 'react';
import { useVoice } from '../language/voice';
import { AlertSound, AlertVideo } from './alert-media';
import type { Address } from './link/server';
import type { Picture } from './link/source';
import { Stage } from './stage/stage';

interface Props {
  picture: Picture;
  address: Address;
}

/** The overlay as OBS shows it: the stage, with sound and video. */
export function Broadcast({ picture: { scene, air, link, leads }, address }: Props): ReactElement {
  useVoice();
  const { soundId, videoId } = scene;
  const muted = !leads || address.muted || scene.controls.muted || scene.settings.soundsMuted;
  const key = encodeURIComponent(address.key);
  const video = videoId && (
    <AlertVideo
      key={videoId}
      src={`/api/videos/${encodeURIComponent(videoId)}/file?key=${key}`}
      cue={air.alert?.tier.playsVideo && !air.alert.leaving ? air.alert.key : null}
      muted={muted}
    />
  );

  return (
    <div data-overlay data-link={link} data-waiting={air.waiting} style={{ height: '100%' }}>
      <Stage state={scene} air={air} video={video} />
      {soundId && (
        <AlertSound
          key={soundId}
          src={`/api/notification-sounds/file?key=${key}&v=${encodeURIComponent(soundId)}`}
          cue={air.alert || air.combos.length > 0 ? air.entrances : null}
          muted={muted}
        />
      )}
    </div>
  );
}
