import { useState, type ReactElement, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import type { Showing } from '../queue/air';
import { filesOf, type TierFiles } from './tier-files';
import { usePlayback } from './use-playback';

interface FileProps {
  src: string;
  cue: number | null;
  muted: boolean;
}

function Sound({ src, cue, muted }: FileProps): ReactElement {
  const element = usePlayback<HTMLAudioElement>(cue);
  return <audio ref={element} src={src} muted={muted} preload="auto" />;
}

function Video({ src, cue, muted }: FileProps): ReactElement {
  const element = usePlayback<HTMLVideoElement>(cue);
  const [playing, setPlaying] = useState(false);
  return (
    <video
      ref={element}
      className="ov-video"
      hidden={cue === null}
      data-playing={playing}
      src={src}
      muted={muted}
      preload="auto"
      playsInline
      disablePictureInPicture
      onPlaying={() => setPlaying(true)}
      onPause={() => setPlaying(false)}
      onError={() => setPlaying(false)}
    />
  );
}

function Image({ src, cue }: FileProps): ReactElement {
  const shown = cue !== null;
  return <img className="ov-video" hidden={!shown} data-playing={shown} src={src} alt="" />;
}

const players = { sound: Sound, video: Video, image: Image };

interface Props {
  kind: keyof TierFiles;
  state: OverlayState;
  overlayKey: string;
  /** Each file plays for the newest of these whose tier uses it. */
  showings: Showing[];
  muted: boolean;
}

/** Every tier's file of one kind, loaded ahead of its first alert. */
export function AlertMedia({ kind, state, overlayKey, showings, muted }: Props): ReactNode {
  const Player = players[kind];
  const fileOf = (tier: Showing['tier']) => filesOf(tier, state, overlayKey)[kind];
  return [...new Set(state.design.tiers.map(fileOf))].map((src) => {
    const starts = showings
      .filter(({ tier }) => fileOf(tier) === src)
      .map((each) => each.startedAt);
    const cue = starts.length > 0 ? Math.max(...starts) : null;
    return src && <Player key={src} src={src} cue={cue} muted={muted} />;
  });
}
