import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ApiError } from '../base/api-error';

export interface Polled<Data> {
  /** The last answer, which a later failure leaves in place. */
  data?: Data;
  error?: ApiError;
  polls: number;
}

interface Polling<Data> {
  /** What is being read. A new one starts over. */
  subject: string;
  read: () => Promise<Data>;
  /** The wait before the next read, or false to stop. */
  delayMs: (polled: Polled<Data>) => number | false;
  /** A read that was made before the page was drawn. */
  first?: Polled<Data>;
}

export function pollOnce<Data>(
  read: () => Promise<Data>,
  { data, polls }: Polled<Data> = { polls: 0 },
): Promise<Polled<Data>> {
  return read().then(
    (fresh) => ({ data: fresh, polls: polls + 1 }),
    (error: unknown) => ({ data, error: error as ApiError, polls: polls + 1 }),
  );
}

/**
 * Reads again and again while the tab is visible. The tip page has it in place of `useApi`, whose
 * library would be a tenth of its script.
 */
export function usePolled<Data>(polling: Polling<Data>): Polled<Data> & { refetch: () => void } {
  const { subject } = polling;
  const start = polling.first ?? { polls: 0 };
  const [held, setHeld] = useState({ subject, polled: start });
  const refetch = useRef(() => {});
  const latest = useEffectEvent(() => ({ ...polling, start }));

  useEffect(() => {
    let polled = latest().start;
    let timer: number | undefined;
    // Only the newest read counts.
    let turn = 0;

    function wait(): void {
      const delayMs = latest().delayMs(polled);
      if (delayMs !== false) timer = window.setTimeout(resume, delayMs);
    }
    function resume(): void {
      if (document.visibilityState !== 'hidden' && latest().delayMs(polled) !== false) void poll();
    }
    async function poll(): Promise<void> {
      clearTimeout(timer);
      const mine = ++turn;
      const next = await pollOnce(latest().read, polled);
      if (mine !== turn) return;
      setHeld({ subject, polled: (polled = next) });
      wait();
    }

    refetch.current = () => void poll();
    if (polled.polls === 0) void poll();
    else wait();
    document.addEventListener('visibilitychange', resume);
    window.addEventListener('online', resume);
    return () => {
      turn++;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', resume);
      window.removeEventListener('online', resume);
    };
  }, [subject]);

  return { ...(held.subject === subject ? held.polled : start), refetch: () => refetch.current() };
}
