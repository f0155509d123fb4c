import { useEffect, type ReactElement } from 'react';
import { useVoice } from '../language/voice';
import type { Address } from './link/server';
import type { Picture } from './link/source';
import { AlertMedia } from './media/alert-media';
import { AlertSpeech } from './media/alert-speech';
import { useReloadForLostScript } from './lost-scripts';
import { fetchContestParts } from './stage/contest-parts';
import { Stage } from './stage/stage';

interface Props {
  picture: Picture;
  address: Address;
}

/** The overlay as OBS shows it: the stage, with sound, video and speech. */
export function Broadcast({ picture, address }: Props): ReactElement {
  useVoice();
  const { scene, air, link, leads, keepAlert } = picture;
  useReloadForLostScript(link === 'socket' && !air.alert && air.combos.length === 0);
  // After the first picture, and long before anyone starts a round.
  const isLive = Boolean(scene.show);
  useEffect(() => void (isLive && fetchContestParts()), [isLive]);
  const muted = !leads || address.muted || scene.controls.muted || scene.settings.soundsMuted;
  const playing = { state: scene, overlayKey: address.key, muted };
  const alert = air.alert?.leaving ? null : air.alert;
  const { speechFromStars } = scene.media;
  const pictures = (['video', 'image'] as const).map((kind) => (
    <AlertMedia key={kind} kind={kind} showings={alert ? [alert] : []} {...playing} />
  ));

  return (
    <div data-overlay data-link={link} data-waiting={air.waiting} style={{ height: '100%' }}>
      <Stage state={scene} air={air} video={pictures} />
      <AlertMedia kind="sound" showings={[air.alert ?? [], air.combos].flat()} {...playing} />
      {speechFromStars !== null && (
        <AlertSpeech
          showing={alert?.gift.message && alert.stars >= speechFromStars ? alert : null}
          overlayKey={address.key}
          muted={muted}
          keepAlert={keepAlert}
        />
      )}
    </div>
  );
}
