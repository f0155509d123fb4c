import { createHash, createPublicKey } from 'node:crypto';

/** A publishable key is `pk_<mode>_`, then the Frontend API's host and `$` in base64. */
export function clerkOriginOf(publishableKey: string): string | undefined {
  const encoded = /^pk_(?:test|live)_(.+)$/.exec(publishableKey)?.[1] ?? '';
  const host = /^([a-z0-9-]+(?:\.[a-z0-9-]+)+)\$$/i.exec(Buffer.from(encoded, 'base64').toString());
  return host ? `https://${host[1]}` : undefined;
}

export function clerkKeysUrlOf(publishableKey: string): string {
  const origin = clerkOriginOf(publishableKey);
  return origin ? `${origin}/.well-known/jwks.json` : '';
}

/** Names a signing key, however its PEM is laid out. */
export function clerkKeyFingerprint(pem: string): string {
  const der = createPublicKey(pem.replaceAll('\\n', '\n')).export({ type: 'spki', format: 'der' });
  return createHash('sha256').update(der).digest('hex').slice(0, 16);
}

/** In place of a fingerprint after a dry run, which cannot ask Clerk. An output may not be empty. */
export const NO_CLERK_KEY = 'none';
