import { useEffect, useRef, useState } from 'react';
import type { Api, Reply } from '#shared/contracts/index';
import { ApiError } from '../base/api-error';
import { api, type Request } from './client';
import { isDefiniteRefusal, keyFor, resolveKey } from './idempotency-keys';
import { recheckUserAfter, refresh, type Read } from './queries';
import { retryWhileBusy } from './retry';

const DEFAULT_PATIENCE_MS = 8_000;

type Input<Call extends keyof Api> = Pick<Request<Call>, 'params' | 'query' | 'body'>;

interface ActionOptions<Call extends keyof Api> {
  /** Reads that the action makes stale. They are fetched again after a success or a conflict. */
  refreshes?: Read[];
  onSuccess?: (reply: Reply<Call>, input: Input<Call>) => void;
  onError?: (error: ApiError, input: Input<Call>) => void;
  /** How long to keep retrying while the answer is 429 or 503. */
  patienceMs?: number;
  /** For a route that honours Idempotency-Key: also retry on 502 and 504. */
  isIdempotent?: boolean;
}

export interface Action<Call extends keyof Api> {
  /** Resolves to the reply, or to undefined after a failure. It never rejects. */
  run: (input?: Input<Call>) => Promise<Reply<Call> | undefined>;
  isPending: boolean;
  /** Pending, and between retries because the server is busy. */
  isWaiting: boolean;
  error: ApiError | undefined;
  clearError: () => void;
}

/**
 * A call that changes something. The same input keeps its Idempotency-Key until a success or a
 * definite refusal, so a retry cannot act twice. A double click joins the call in flight.
 */
export function useAction<Call extends keyof Api>(
  call: Call,
  options: ActionOptions<Call> = {},
): Action<Call> {
  const flights = useRef(new Map<string, Promise<Reply<Call> | undefined>>());
  const mounted = useRef(new AbortController());
  const [phase, setPhase] = useState<'idle' | 'sending' | 'waiting'>('idle');
  const [error, setError] = useState<ApiError>();

  useEffect(() => {
    const controller = (mounted.current = new AbortController());
    return () => controller.abort();
  }, []);

  async function send(input: Input<Call>, content: string): Promise<Reply<Call> | undefined> {
    const { refreshes = [], patienceMs = DEFAULT_PATIENCE_MS, isIdempotent } = options;
    const idempotencyKey = keyFor(content);
    try {
      const reply = await retryWhileBusy(() => api(call, { ...input, idempotencyKey }), {
        patienceMs,
        isIdempotent,
        onWait: () => setPhase('waiting'),
        signal: mounted.current.signal,
      });
      resolveKey(content);
      options.onSuccess?.(reply, input);
      void refresh(...refreshes);
      return reply;
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      if (isDefiniteRefusal(failure)) resolveKey(content);
      recheckUserAfter(failure);
      if (failure.status === 404 || failure.status === 409) void refresh(...refreshes);
      setError(failure);
      options.onError?.(failure, input);
      return undefined;
    }
  }

  function run(input: Input<Call> = {}): Promise<Reply<Call> | undefined> {
    const content = JSON.stringify([call, input]);
    const inFlight = flights.current.get(content);
    if (inFlight) return inFlight;

    setPhase('sending');
    setError(undefined);
    const flight = send(input, content).finally(() => {
      flights.current.delete(content);
      if (flights.current.size === 0) setPhase('idle');
    });
    flights.current.set(content, flight);
    return flight;
  }

  return {
    run,
    isPending: phase !== 'idle',
    isWaiting: phase === 'waiting',
    error,
    clearError: () => setError(undefined),
  };
}
