import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';

/** The file's signed address lasts an hour, so it is fetched again before then. */
const RELOAD_MS = 45 * 60_000;
/** In a rush, a sound that has only just begun is left to ring. */
const RESTART_MS = 1_200;

interface Props {
  src: string;
  /** Plays from the start whenever this changes, and stops on null. */
  cue: number | null;
  muted: boolean;
}

/** One element serves every alert, so the file is fetched once. Nothing waits for it. */
function usePlayback<Media extends HTMLMediaElement>(cue: number | null): RefObject<Media | null> {
  const element = useRef<Media>(null);
  const times = useRef({ loadedAt: 0, startedAt: -Infinity });

  useEffect(() => {
    const media = element.current;
    const now = performance.now();
    if (!media) return;
    if (cue === null) return media.pause();
    if (!media.paused && now - times.current.startedAt < RESTART_MS) return;
    if (media.error || now - times.current.loadedAt > RELOAD_MS) {
      media.load();
      times.current.loadedAt = now;
    }
    times.current.startedAt = now;
    media.currentTime = 0;
    media.play().catch((error: Error) => {
      // A desktop browser refuses sound before a click, but lets a silent video play.
      if (error.name !== 'NotAllowedError' || !(media instanceof HTMLVideoElement)) return;
      media.muted = true;
      media.play().catch(() => undefined);
    });
  }, [cue]);

  return element;
}

export function AlertSound({ src, cue, muted }: Props): ReactElement {
  const element = usePlayback<HTMLAudioElement>(cue);
  return <audio ref={element} src={src} muted={muted} preload="auto" />;
}

export function AlertVideo({ src, cue, muted }: Props): ReactElement {
  const element = usePlayback<HTMLVideoElement>(cue);
  const [playing, setPlaying] = useState(false);
  return (
    <video
      ref={element}
      className="ov-video"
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
