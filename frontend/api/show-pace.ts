import type { Contests } from '#shared/contracts/contests';

export const QUICK_POLL_MS = 5_000;
const CALM_POLL_MS = 30_000;

/** A gift is folded within a second, and the CDN then keeps the old totals for up to two more. */
export const GIFT_SHOWS_AFTER_MS = 3_000;

/**
 * The wait between two reads of `GET /api/public/show`, which are the largest part of a show's bill.
 * A socket brings everything but running totals, and those are urgent only while they decide a
 * round or poll. Without one, a read is the only way to learn that a round has begun.
 */
export function showPollMs(page: { hasSocket: boolean; isContestOn: boolean }): number {
  return page.hasSocket && !page.isContestOn ? CALM_POLL_MS : QUICK_POLL_MS;
}

export function isContestOn({ round, poll }: Contests): boolean {
  return round?.status === 'running' || poll?.status === 'open';
}
