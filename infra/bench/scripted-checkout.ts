import { randomUUID } from 'node:crypto';
import type { Reply } from '#shared/contracts/index';
import { CHECKOUT_PATIENCE_MS, retryWhileBusy } from '../../frontend/api/retry';
import { ApiError } from '../../frontend/base/api-error';
import type { Caller } from '../local/caller';

type Checkout = Reply<'POST /api/public/donations'>;

/** Opens a checkout for a tip with the tip page's own retry code, and no browser. */
export async function scriptedCheckout(
  visitor: Caller,
  guestId: string,
  message: string,
): Promise<Checkout & { turnedAway: boolean; toldWhy: boolean }> {
  const body = { guestId, amountCents: 500, name: 'Demo Tipper', message };
  const request = { body, idempotencyKey: randomUUID() };
  let [turnedAway, toldWhy] = [false, false];

  async function attempt(): Promise<Checkout> {
    const { status, body, headers } = await visitor.attempt('POST /api/public/donations', request);
    if (status === 200) return body;
    turnedAway = true;
    const waitMs = Number(headers.get('retry-after')) * 1000 || undefined;
    throw new ApiError(body.error ?? '', status, body.code ?? '', waitMs);
  }
  const checkout = await retryWhileBusy(attempt, {
    patienceMs: CHECKOUT_PATIENCE_MS,
    isIdempotent: true,
    onWait: () => (toldWhy = true),
    signal: new AbortController().signal,
  });
  return { ...checkout, turnedAway, toldWhy };
}
