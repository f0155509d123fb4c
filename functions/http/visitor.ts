import { parse, serialize } from 'cookie';
import { config } from '../base/config';
import { idFrom, randomKey } from '../base/ids';
import type { HttpEvent } from './request';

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
export function addressOf(event: HttpEvent): string {
  const viewer = event.headers['cloudfront-viewer-address'];
  const ip = viewer?.slice(0, viewer.lastIndexOf(':')) ?? event.requestContext.http.sourceIp;
  return idFrom('address', ip.split(':').slice(0, 4));
}
