import { useEffect, useRef, type RefObject } from 'react';

/** The file's signed address lasts an hour, so it is fetched again before then. */
const RELOAD_MS = 45 * 60_000;
/** In a rush, a sound that has only just begun is left to ring. */
const RESTART_MS = 1_200;

/**
 * Plays from the start whenever `cue` rises, and stops on null. One element serves every alert
 * that uses its file, so the file is fetched once. Nothing waits for it.
 */
export function usePlayback<Media extends HTMLMediaElement>(
  cue: number | null,
): RefObject<Media | null> {
  const element = useRef<Media>(null);
  const last = useRef({ cue: -Infinity, loadedAt: 0, startedAt: -Infinity });
  useEffect(() => void (last.current.loadedAt = performance.now()), []);

  useEffect(() => {
    const media = element.current;
    const now = performance.now();
    if (!media) return;
    if (cue === null) return media.pause();
    if (cue <= last.current.cue) return;
    last.current.cue = cue;
    if (!media.paused && now - last.current.startedAt < RESTART_MS) return;
    if (media.error || now - last.current.loadedAt > RELOAD_MS) {
      media.load();
      last.current.loadedAt = now;
    }
    last.current.startedAt = now;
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
