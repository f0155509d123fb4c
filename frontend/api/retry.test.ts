import { ApiError } from '../base/api-error';
import { retryDelayMs, retryWhileBusy } from './retry';

const busy = new ApiError('Busy.', 429, 'payments_busy', 2_000);

async function countAttempts(error: ApiError, options = {}) {
  let attempts = 0;
  const attempt = () => {
    attempts++;
    return Promise.reject(error);
  };
  const outcome = retryWhileBusy(attempt, {
    patienceMs: 120_000,
    onWait() {},
    signal: new AbortController().signal,
    ...options,
  });
  await Promise.all([expect(outcome).rejects.toBe(error), jest.runAllTimersAsync()]);
  return attempts;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a crowd comes back spread out, and never before Retry-After', () => {
  const delays = Array.from({ length: 200 }, () => retryDelayMs(2, busy));
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(2_000);
  expect(Math.max(...delays) - Math.min(...delays)).toBeGreaterThan(2_000);
});

test('a busy server is retried until the patience runs out', async () => {
  const startedAt = Date.now();
  expect(await countAttempts(busy)).toBeGreaterThan(10);
  expect(Date.now() - startedAt).toBeLessThanOrEqual(120_000);
});

test.each([
  new ApiError('Slow down.', 429, 'too_many_checkouts', 1_000),
  new ApiError('Too few stars.', 409, 'too_few_stars'),
  new ApiError('No connection.', 0, 'offline'),
])('$code is not retried', async (error) => {
  expect(await countAttempts(error)).toBe(1);
});

test('a gateway time-out is retried only where a repeat cannot act twice', async () => {
  const timedOut = new ApiError('Busy.', 504, 'unavailable');
  expect(await countAttempts(timedOut)).toBe(1);
  expect(await countAttempts(timedOut, { isIdempotent: true })).toBeGreaterThan(1);
});

test('nothing is sent for a form that has been closed', async () => {
  expect(await countAttempts(busy, { signal: AbortSignal.abort() })).toBe(1);
});

test.each([
  { later: busy, status: 503 },
  { later: new ApiError('Signed out.', 401, 'signed_out'), status: 503 },
  { later: new ApiError('Too few stars.', 409, 'too_few_stars'), status: 409 },
])('a try in doubt, then $later.code, fails with $status', async ({ later, status }) => {
  const attempt = jest
    .fn()
    .mockRejectedValueOnce(new ApiError('Busy.', 503, 'busy'))
    .mockRejectedValue(later);
  const { signal } = new AbortController();
  const outcome = retryWhileBusy(attempt, { patienceMs: 8_000, isIdempotent: true, signal });
  await Promise.all([expect(outcome).rejects.toMatchObject({ status }), jest.runAllTimersAsync()]);
});
