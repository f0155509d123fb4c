import { useEffect, useRef, useState } from 'react';
import type { Api, Reply } from '#shared/contracts/index';
import { ApiError } from '../base/api-error';
import { api, type Request } from './client';
import { FormKeys } from './idempotency-keys';
import { isIdempotent } from './idempotent-calls';
import { recheckUserAfter, refresh, type Read } from './queries';
import { isDefiniteRefusal, mayHaveActed, retryWhileBusy } from './retry';

/** How long to keep retrying while the answer is 429 or 503. */
const PATIENCE_MS = 8_000;

/** A caller gives an `idempotencyKey` only if it keeps the request, and its key, by itself. */
type Input<Call extends keyof Api> = Omit<Request<Call>, 'signal'>;

interface ActionOptions<Call extends keyof Api> {
  /** Reads that the action makes stale. Fetched again after a success, a conflict or no answer. */
  refreshes?: Read[];
  onSuccess?: (reply: Reply<Call>, input: Input<Call>) => void;
  onError?: (error: ApiError, input: Input<Call>) => void;
  /** A figure on screen that the action moves. Once it has moved, a new form is no retry. */
  seen?: number;
}

export interface Action<Call extends keyof Api> {
  /** Resolves to the reply, or to undefined after a failure. It never rejects. */
  run: (input?: Input<Call>) => Promise<Reply<Call> | undefined>;
  isPending: boolean;
  /** This input was sent before and got no answer, so `run` would repeat it, not act anew. */
  isRepeat: (input: Input<Call>) => boolean;
  error: ApiError | undefined;
  clearError: () => void;
}

/**
 * A call that changes something. If its contract is idempotent, the same input keeps its key until
 * a success or a definite refusal, so a retry cannot act twice. A double click joins the call in flight.
 */
export function useAction<Call extends keyof Api>(
  call: Call,
  options: ActionOptions<Call> = {},
): Action<Call> {
  const flights = useRef(new Map<string, Promise<Reply<Call> | undefined>>());
  const mounted = useRef(new AbortController());
  const [keys] = useState(() => new FormKeys());
  const [isPending, setPending] = useState(false);
  const [error, setError] = useState<ApiError>();

  useEffect(() => {
    const controller = (mounted.current = new AbortController());
    return () => controller.abort();
  }, []);

  async function send(input: Input<Call>, content: string): Promise<Reply<Call> | undefined> {
    const { refreshes = [], seen } = options;
    const idempotencyKey =
      input.idempotencyKey ?? (isIdempotent(call) ? keys.take(content, seen) : undefined);
    try {
      const reply = await retryWhileBusy(() => api(call, { ...input, idempotencyKey }), {
        patienceMs: PATIENCE_MS,
        isIdempotent: isIdempotent(call),
        signal: mounted.current.signal,
      });
      keys.resolve(content);
      options.onSuccess?.(reply, input);
      void refresh(...refreshes);
      return reply;
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      if (isDefiniteRefusal(failure)) keys.resolve(content);
      recheckUserAfter(failure);
      const isOutdated = failure.status === 404 || failure.status === 409;
      if (isOutdated || mayHaveActed(failure)) void refresh(...refreshes);
      setError(failure);
      options.onError?.(failure, input);
      return undefined;
    }
  }

  const contentOf = (input: Input<Call>): string => JSON.stringify([call, input]);

  function run(input: Input<Call> = {}): Promise<Reply<Call> | undefined> {
    const content = contentOf(input);
    const inFlight = flights.current.get(content);
    if (inFlight) return inFlight;

    setPending(true);
    setError(undefined);
    const flight = send(input, content).finally(() => {
      flights.current.delete(content);
      if (flights.current.size === 0) setPending(false);
    });
    flights.current.set(content, flight);
    return flight;
  }

  return {
    run,
    isPending,
    isRepeat: (input) => !isPending && keys.find(contentOf(input), options.seen) !== undefined,
    error,
    clearError: () => setError(undefined),
  };
}
