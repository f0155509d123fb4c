import { ApiError } from '../base/api-error';

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 6_000;

/** Stripe opens 25 checkouts a second, so a rush of 3,000 takes about this long to get through. */
export const CHECKOUT_PATIENCE_MS = 120_000;

/** The server, the gateway or a vendor asked us to come back. A client's own limit is not that. */
export function isBusy(error: unknown): error is ApiError {
  return (
    error instanceof ApiError &&
    (error.status === 503 || (error.status === 429 && error.code !== 'too_many_checkouts'))
  );
}

/** The CDN gave up on the server, which may have acted all the same. */
export function isGatewayFailure(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 502 || error.status === 504);
}

/** No answer came, or the server broke half way. */
export function mayHaveActed({ status }: ApiError): boolean {
  return status === 0 || status >= 500;
}

/** The request was weighed and refused. A 401 or 429 says nothing about an earlier try. */
export function isDefiniteRefusal({ status }: ApiError): boolean {
  return status >= 400 && status < 500 && status !== 401 && status !== 429;
}

/** Never sooner than `Retry-After`, and spread out so that a crowd does not return together. */
export function retryDelayMs(failures: number, error: unknown): number {
  const askedMs = error instanceof ApiError ? error.retryAfterMs : undefined;
  const spreadMs = Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures + 1));
  return (askedMs ?? FIRST_DELAY_MS) + Math.random() * spreadMs;
}

interface Patience {
  patienceMs: number;
  /** The route honours Idempotency-Key, so a call whose fate is unknown may be repeated. */
  isIdempotent?: boolean;
  onWait?: (cause: ApiError) => void;
  signal: AbortSignal;
}

/**
 * Repeats a call while the answer is "busy", until the patience runs out or nobody is waiting. If
 * one try may have acted and the last was turned away unheard, it fails with that earlier error, so
 * that the caller keeps its key.
 */
export async function retryWhileBusy<Result>(
  attempt: () => Promise<Result>,
  { patienceMs, isIdempotent, onWait, signal }: Patience,
): Promise<Result> {
  const deadline = Date.now() + patienceMs;
  let doubt: ApiError | undefined;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const delayMs = retryDelayMs(failures, error);
      const mayRetry = isBusy(error) || (isIdempotent && isGatewayFailure(error));
      if (isIdempotent && error instanceof ApiError && mayHaveActed(error)) doubt = error;
      const isUnheard = isBusy(error) || (error instanceof ApiError && error.status === 401);
      const failure = (isUnheard && doubt) || error;
      if (!mayRetry || signal.aborted || Date.now() + delayMs > deadline) throw failure;
      onWait?.(error as ApiError);
      await new Promise((resolve) => setTimeout(resolve, delayMs));
      if (signal.aborted) throw failure;
    }
  }
}
