import { createClerkClient, verifyToken, type User } from '@clerk/backend';
import { TokenVerificationErrorReason } from '@clerk/backend/errors';
import pTimeout from 'p-timeout';
import { config } from '../base/config';
import { logFailure } from '../base/log';
import { Refusal, unavailable } from '../base/refusal';
import { knownKeys, presentKeys } from './clerk-keys';
import { secret } from './secrets';

const TIMEOUT_MS = 4_000;

type Claims = Awaited<ReturnType<typeof verifyToken>>;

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

/** A token's claims, or undefined if none of the keys signed it. Any other flaw is refused. */
async function claimsOf(token: string, keys: string[]): Promise<Claims | undefined> {
  const authorizedParties = [config.appUrl()];
  for (const jwtKey of keys) {
    try {
      return await verifyToken(token, { jwtKey, authorizedParties });
    } catch (error) {
      const { reason } = error as { reason?: string };
      if (reason !== TokenVerificationErrorReason.TokenInvalidSignature) throw signedOut();
    }
  }
  return undefined;
}

/**
 * The id of the user whose session token this is. Only a token that no known key signed makes for
 * a call to Clerk, whose key may have been rotated. The SDK could fetch keys itself, but it would
 * do so for each such token, and with no timeout.
 */
export async function verifySession(token: string): Promise<string> {
  let claims = await claimsOf(token, knownKeys());
  if (!claims) {
    const keys = await presentKeys().catch((error: unknown) => {
      throw signInDown(error);
    });
    claims = await claimsOf(token, keys);
  }
  // A pending session is validly signed, but its user has not finished signing in.
  if (!claims || claims.sts === 'pending') throw signedOut();
  return claims.sub;
}

export interface Identity {
  username: string | null;
  fullName: string | null;
  email: string | null;
  emailVerified: boolean;
  imageUrl: string | null;
}

async function fetchUser(clerkId: string): Promise<User> {
  const clerk = createClerkClient({
    secretKey: await secret('clerk-secret-key'),
    apiUrl: config.clerkApiUrl(),
    telemetry: { disabled: true },
  });
  // Clerk's SDK has no timeout of its own.
  return pTimeout(clerk.users.getUser(clerkId), { milliseconds: TIMEOUT_MS });
}

export async function fetchIdentity(clerkId: string): Promise<Identity> {
  const user = await fetchUser(clerkId).catch((error: { status?: number }) => {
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
