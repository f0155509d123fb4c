import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The same parts always give the same id. 96 bits, so it cannot be guessed without them. */
export function idFrom(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 24);
}

export function randomId(): string {
  return randomBytes(12).toString('hex');
}

export function randomKey(): string {
  return randomBytes(24).toString('base64url');
}

/** An id that sorts by time. */
export function timedId(at: string, suffix: string = randomBytes(4).toString('hex')): string {
  return `${Date.parse(at).toString(36).padStart(9, '0')}-${suffix}`;
}

/** Compares in constant time. A secret that is not set matches nothing. */
export function isSecret(given: string | undefined, secret: string | null | undefined): boolean {
  if (!given || !secret) return false;
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)));
}

export function now(): string {
  return new Date().toISOString();
}
