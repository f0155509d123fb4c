import { createPublicKey, type JsonWebKey } from 'node:crypto';
import { config } from '../base/config';

const TIMEOUT_MS = 4_000;

/** Any forged token makes a function look for a newer key, so it looks no more often than this. */
const REFETCH_AFTER_MS = 5_000;

/** The keys of a JWKS in PEM form, which is how `verifyToken` takes one. */
export function pemsOf(jwks: { keys?: object[] }): string[] {
  if (!jwks.keys?.length) throw new Error('The JWKS holds no key.');
  return jwks.keys.map((key) =>
    createPublicKey({ key: key as JsonWebKey, format: 'jwk' })
      .export({ type: 'spki', format: 'pem' })
      .toString(),
  );
}

/** From an instance's public address. It takes no secret, so a rush does not meet SSM's low rate. */
export async function fetchKeys(url: string): Promise<string[]> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`It answers ${response.status}.`);
  return pemsOf(await response.json());
}

let published: string[] | undefined;
let latestFetch: { keys: Promise<string[]>; at: number } | undefined;

/** The key that the deploy supplied, until Clerk has been asked for its present ones. */
export function knownKeys(): string[] {
  const supplied = config.clerkJwtKey();
  return published ?? (supplied ? [supplied] : []);
}

/** Clerk's present keys. Calls that come close together share one outcome, even a failure. */
export function presentKeys(): Promise<string[]> {
  if (!latestFetch || Date.now() - latestFetch.at >= REFETCH_AFTER_MS) {
    const url = config.clerkKeysUrl();
    // It tries twice, since a connection that was kept open may have been dropped.
    const fetching = fetchKeys(url).catch(() => fetchKeys(url));
    latestFetch = { keys: fetching.then((keys) => (published = keys)), at: Date.now() };
  }
  return latestFetch.keys;
}
