import { parse, serialize } from 'cookie';
import { limits } from '#shared/limits';
import { config } from '../base/config';
import { idFrom, randomKey } from '../base/ids';
import { Refusal } from '../base/refusal';
import type { HttpEvent } from '../http/request';
import { counterFor, tryCount, uncount } from '../store/entities/counters';

const COOKIE = 'ovation_device';
const YEAR_SECONDS = 365 * 86_400;

/**
 * Tells one phone from the next behind the same address. A new device's cookie comes from its
 * idempotency key, so that it is the same device when a lost reply makes it try again.
 */
export function deviceOf(event: HttpEvent, setCookie: (cookie: string) => void): string {
  const device =
    parse(event.cookies?.join('; ') ?? '')[COOKIE] ||
    idFrom('cookie', event.headers['idempotency-key']?.trim() || randomKey());
  setCookie(
    serialize(COOKIE, device, {
      path: '/api',
      maxAge: YEAR_SECONDS,
      httpOnly: true,
      sameSite: 'lax',
      secure: config.appUrl().startsWith('https:'),
    }),
  );
  return idFrom('device', device);
}

/** The CDN writes this header as `ip:port`. An IPv6 client owns a whole /64, so that counts as one. */
function addressOf(event: HttpEvent): string {
  const viewer = event.headers['cloudfront-viewer-address'];
  const ip = viewer?.slice(0, viewer.lastIndexOf(':')) ?? event.requestContext.http.sourceIp;
  return idFrom('address', ip.split(':').slice(0, 4));
}

/**
 * Counts a checkout against its sender and then its address, so a sender who is refused uses up
 * nothing of what the neighbours share. Returns the counters, to give back once it is paid.
 */
export async function countCheckout(event: HttpEvent, senderId: string): Promise<string[]> {
  const counted: string[] = [];
  for (const [subject, limit] of [
    [senderId, limits.unpaidCheckoutsPerDevice],
    [addressOf(event), limits.unpaidCheckoutsPerAddress],
  ] as const) {
    const { name, secondsLeft } = counterFor(subject, limits.checkoutWindowMs);
    if (!(await tryCount(name, limit))) {
      await uncount(counted);
      const wait = `Please try again in ${Math.ceil(secondsLeft / 60)} min.`;
      throw new Refusal(
        429,
        'too_many_checkouts',
        `Too many payments were started and not finished. ${wait}`,
        secondsLeft,
      );
    }
    counted.push(name);
  }
  return counted;
}
