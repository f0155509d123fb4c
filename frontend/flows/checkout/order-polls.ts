import type { BuyersOrder } from '#shared/contracts/payments';
import type { Polled } from '../../api/use-polled';

const FIRST_POLL_MS = 1_000;
const SLOWEST_POLL_MS = 30_000;
/** About a quarter of an hour. Some gifts never air, and the server does not say which. */
const AIRING_POLLS = 40;
/** For this long the page leaves Stripe to the webhook. If both asked, a rush would pass Stripe's limit. */
const WEBHOOKS_TURN_MS = 5_000;

export function isUnknown(error: { status: number } | undefined): boolean {
  return error?.status === 404 || error?.status === 400;
}

export function storedOnlySince(returnedMs: number): 'true' | undefined {
  return Date.now() - returnedMs < WEBHOOKS_TURN_MS ? 'true' : undefined;
}

/** A poll may ask Stripe, so they slow down. False once nothing more can change. */
export function delayMs({ data, error, polls }: Polled<{ order: BuyersOrder }>): number | false {
  const { status = 'open', airing } = data?.order ?? {};
  const mayChange = status === 'open' || (airing === 'waiting' && polls < AIRING_POLLS);
  return mayChange && !isUnknown(error) && Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.4 ** polls);
}
