import { createClerkClient, verifyToken } from '@clerk/backend';
import pTimeout from 'p-timeout';
import { config } from '../runtime/config';
import { logFailure } from '../runtime/log';
import { Refusal, unavailable } from '../runtime/refusal';
import { secret } from './secrets';

/** Clerk's SDK has no timeout of its own. */
const TIMEOUT = { milliseconds: 4_000 };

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

/** The id of the user whose session token this is. */
export async function verifySession(token: string): Promise<string> {
  const jwtKey = config.clerkJwtKey();
  const keys = jwtKey
    ? { jwtKey }
    : { secretKey: await secret('clerk-secret-key'), apiUrl: config.clerkApiUrl() };
  const verifying = verifyToken(token, { ...keys, authorizedParties: [config.appUrl()] });
  const claims = await pTimeout(verifying, TIMEOUT).catch((error: Error & { reason?: string }) => {
    const unanswered =
      error.name === 'TimeoutError' ||
      error.reason === 'jwk-remote-failed-to-load' ||
      error.message === 'fetch failed';
    throw unanswered ? signInDown(error) : signedOut();
  });
  // A pending session is validly signed, but its user has not finished signing in.
  if (claims.sts === 'pending') throw signedOut();
  return claims.sub;
}

export interface Identity {
  username: string | null;
  fullName: string | null;
  email: string | null;
  emailVerified: boolean;
  imageUrl: string | null;
}

export async function fetchIdentity(clerkId: string): Promise<Identity> {
  const clerk = createClerkClient({
    secretKey: await secret('clerk-secret-key'),
    apiUrl: config.clerkApiUrl(),
    telemetry: { disabled: true },
  });
  const user = await pTimeout(clerk.users.getUser(clerkId), TIMEOUT).catch(
    (error: { status?: number }) => {
      throw error.status === 404 ? signedOut() : signInDown(error);
    },
  );
  return {
    username: user.username,
    fullName: user.fullName,
    email: user.primaryEmailAddress?.emailAddress ?? null,
    emailVerified: user.primaryEmailAddress?.verification?.status === 'verified',
    imageUrl: user.hasImage ? user.imageUrl : null,
  };
}
