import { createHash } from 'node:crypto';
import { afterFirstPaint } from '#shared/after-first-paint';

/** The origins, besides its own, that a deployment's pages talk to. */
export interface Hosts {
  /** Such as `wss://abc.execute-api.us-east-1.amazonaws.com`. */
  socketOrigin: string;
  /** Where presigned addresses point. */
  mediaOrigin: string;
  /** Clerk's Frontend API. Absent when Clerk is not used. */
  clerkOrigin?: string;
}

export const HSTS_SECONDS = 365 * 24 * 60 * 60;

/** Clerk's part follows https://clerk.com/docs/guides/secure/best-practices/csp-headers. */
export function contentSecurityPolicy({ socketOrigin, mediaOrigin, clerkOrigin }: Hosts): string {
  const inlineScript = createHash('sha256').update(afterFirstPaint).digest('base64');
  const botChecks = clerkOrigin
    ? ['https://challenges.cloudflare.com', 'https://*.protect.clerk.com']
    : [];
  const clerkScripts = clerkOrigin ? [clerkOrigin, ...botChecks] : [];
  const clerkCalls = clerkOrigin ? [clerkOrigin, 'https://*.protect.clerk.com:*'] : [];

  return Object.entries({
    'default-src': ["'self'"],
    'script-src': ["'self'", ...clerkScripts, `'sha256-${inlineScript}'`],
    // Chakra and Clerk both write style elements at run time.
    'style-src': ["'self'", "'unsafe-inline'"],
    // An avatar may be linked from any host.
    'img-src': ["'self'", 'https:', 'data:', 'blob:'],
    'font-src': ["'self'", 'data:'],
    'media-src': ["'self'", 'blob:', mediaOrigin],
    'connect-src': ["'self'", socketOrigin, mediaOrigin, ...clerkCalls],
    'frame-src': ["'self'", ...botChecks],
    'worker-src': ["'self'", 'blob:'],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'self'"],
  })
    .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
    .join('; ');
}

export const PERMISSIONS_POLICY = 'camera=(), microphone=(), geolocation=()';

/** What the CDN adds to every reply. */
export function securityHeaders(hosts: Hosts): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(hosts),
    'strict-transport-security': `max-age=${HSTS_SECONDS}`,
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    // The overlay's key is in its query, which this keeps from other hosts.
    'referrer-policy': 'strict-origin-when-cross-origin',
    'permissions-policy': PERMISSIONS_POLICY,
  };
}
