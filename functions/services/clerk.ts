import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { createPublicKey } from 'node:crypto';

import { config } from '../base/config';
import { lazy } from '../base/lazy';
import { logFailure } from '../base/log';
import { Refusal, unavailable } from '../base/refusal';

const TIMEOUT_MS = 4_000;

/** Session tokens and those of a JWT template. Clerk signs machines' tokens with the same key. */
const USER_CATEGORIES: unknown[] = ['cl_B7d4PD111AAA', 'cl_B7d4PD222AAA'];

const CHECKS = {
  algorithms: ['RS256', 'RS384', 'RS512'],
  requiredClaims: ['exp'],
  clockTolerance: 5,
  // Any limit on its age also refuses a token that was issued in the future.
  maxTokenAge: '10 years',
};

function signInDown(error: unknown): Refusal {
  logFailure('Clerk did not answer', error);
  return unavailable(
    'sign_in_unavailable',
    'Sign-in is not answering. Please try again in a moment.',
  );
}

function signedOut(): Refusal {
  return new Refusal(
    401,
    'signed_out',
    'Your sign-in is not valid or has expired. Please sign in again.',
  );
}

const givenKey = lazy(() => {
  const key = config.clerkJwtKey()?.replace(/-----.+?-----/g, '');
  return key && createPublicKey({ key, encoding: 'base64', format: 'der', type: 'spki' });
});

/** From the public address, so that a burst of cold starts does not meet SSM's low rate. */
const publishedKeys = lazy(() =>
  createRemoteJWKSet(new URL(config.clerkKeysUrl()), {
    cacheMaxAge: 5 * 60_000,
    cooldownDuration: 5_000,
    timeoutDuration: TIMEOUT_MS,
  }),
);

/** It tries twice, since a connection that was kept open may have been dropped. */
const publishedKey: JWTVerifyGetKey = (header) =>
  publishedKeys()(header)
    .catch(() => publishedKeys()(header))
    .catch((error: unknown) => {
      const unknownKey =
        error instanceof errors.JWKSNoMatchingKey ||
        error instanceof errors.JWKSMultipleMatchingKeys;
      throw unknownKey ? signedOut() : signInDown(error);
    });

/**
 * The id of the user whose session token this is. These are the checks of Clerk's `verifyToken`,
 * to which a test holds them: loading that SDK would add half again to each cold start.
 */
export async function verifySession(token: string): Promise<string> {
  const key = givenKey();
  const verifying = jwtVerify(token, key ? () => key : publishedKey, CHECKS);
  const { protectedHeader, payload } = await verifying.catch((error: unknown) => {
    throw error instanceof errors.JOSEError ? signedOut() : error;
  });
  const { typ = 'JWT', cat } = protectedHeader;
  const { sub, azp, sts } = payload;
  if (typ !== 'JWT' || !USER_CATEGORIES.includes(cat)) throw signedOut();
  // A pending session is validly signed, but its user has not finished signing in.
  if (typeof sub !== 'string' || azp !== config.appUrl() || sts === 'pending') throw signedOut();
  return sub;
}

export interface Identity {
  username: string | null;
  fullName: string | null;
  email: string | null;
  emailVerified: boolean;
  imageUrl: string | null;
}

export async function fetchIdentity(clerkId: string): Promise<Identity> {
  // Few calls meet a new user. The others start without Clerk's SDK, and SSM's for its secret.
  const { fetchUser } = await import('./clerk-api');
  const user = await fetchUser(clerkId, TIMEOUT_MS).catch((error: { status?: number }) => {
    throw error.status === 404 ? signedOut() : signInDown(error);
  });
  return {
    username: user.username,
    fullName: user.fullName,
    email: user.primaryEmailAddress?.emailAddress ?? null,
    emailVerified: user.primaryEmailAddress?.verification?.status === 'verified',
    imageUrl: user.hasImage ? user.imageUrl : null,
  };
}
