import { useEffect, useRef, type ReactElement } from 'react';
import { limits } from '#shared/limits';
import type { Showing } from '../queue/air';

/** The tier's sound goes first. An alert that is skipped at once is never sent to Polly. */
const LEAD_IN_MS = 600;
/** A breath between the last word and the alert's exit. */
const TAIL_MS = 400;

interface Props {
  /** The alert on screen, if it is to be read aloud. */
  showing: Showing | null;
  overlayKey: string;
  muted: boolean;
  /** Keeps the alert on screen for so long from now. */
  keepAlert: (key: number, durationMs: number) => void;
}

/**
 * Reads alerts aloud through one audio element, which OBS captures as it does any other. An alert
 * is kept up only by speech that has begun, so a slow reply or a failure delays nothing.
 */
export function AlertSpeech({ showing, overlayKey, muted, keepAlert }: Props): ReactElement {
  const element = useRef<HTMLAudioElement>(null);
  const latest = useRef({ muted, keepAlert });
  const stop = useRef<() => void>(undefined);
  const key = showing?.key;
  const message = showing?.gift.message;

  useEffect(() => {
    latest.current = { muted, keepAlert };
    if (muted) stop.current?.();
  });

  // A filter word that is added meanwhile changes the message, which is then read anew.
  useEffect(() => {
    const audio = element.current;
    if (!audio || key === undefined || latest.current.muted) return;
    const keep = (durationMs: number): void => latest.current.keepAlert(key, durationMs);
    const timer = setTimeout(() => {
      audio.src = `/api/overlay/alerts/${key}/speech?key=${encodeURIComponent(overlayKey)}`;
      audio.play().then(
        () => keep(Math.min(audio.duration * 1000, limits.spokenMs) + TAIL_MS),
        () => undefined,
      );
    }, LEAD_IN_MS);

    stop.current = () => {
      stop.current = undefined;
      clearTimeout(timer);
      audio.pause();
      // This also ends a request that is on its way, and frees the file.
      audio.removeAttribute('src');
      audio.load();
      // The queue draws at once, which React does not allow from within an effect.
      queueMicrotask(() => keep(0));
    };
    return () => stop.current?.();
  }, [key, message, overlayKey]);

  return <audio ref={element} data-speech />;
}
