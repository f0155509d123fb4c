import { useCallback, useSyncExternalStore } from 'react';
import type { Poll, Round } from '#shared/contracts/contests';
import { serverNowMs } from '../../base/server-clock';

const FINISH_SECONDS = 10;

export interface Countdown {
  phase: 'running' | 'counting' | 'final';
  /** Null unless it is running toward a set end. */
  secondsLeft: number | null;
  /** The last ten seconds. */
  isFinishing: boolean;
}

/** Whole seconds until a time on the server's clock. It wakes once a second, and never after 0. */
function useSecondsUntil(at: string | null): number | null {
  const subscribe = useCallback(
    (redraw: () => void) => {
      let timer: number | undefined;
      function tick(): void {
        const leftMs = at ? Date.parse(at) - serverNowMs() : 0;
        redraw();
        if (leftMs > 0) timer = window.setTimeout(tick, Math.ceil(leftMs % 1_000) || 1_000);
      }
      tick();
      return () => clearTimeout(timer);
    },
    [at],
  );
  return useSyncExternalStore(subscribe, () =>
    at ? Math.max(0, Math.ceil((Date.parse(at) - serverNowMs()) / 1_000)) : null,
  );
}

/** The server says nothing when time runs out, so the turn to `counting` is made here. */
export function useCountdown({ status, startedAt, endsAt }: Round | Poll): Countdown {
  const isOpen = status === 'running' || status === 'open';
  const left = useSecondsUntil(isOpen ? endsAt : null);
  if (!isOpen || left === 0) {
    const phase = status === 'final' ? 'final' : 'counting';
    return { phase, secondsLeft: null, isFinishing: false };
  }
  if (!endsAt || left === null) return { phase: 'running', secondsLeft: null, isFinishing: false };
  // Our reading of the clock is a little behind, and a minute's round must not open on 1:01.
  const whole = Math.ceil((Date.parse(endsAt) - Date.parse(startedAt)) / 1_000);
  const secondsLeft = Math.min(left, whole);
  return { phase: 'running', secondsLeft, isFinishing: secondsLeft <= FINISH_SECONDS };
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
