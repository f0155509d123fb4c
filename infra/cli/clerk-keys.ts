import { config } from '#functions/base/config';
import { pemsOf } from '#functions/services/clerk-keys';
import { createClerkClient } from '@clerk/backend';
import { isClerkAPIResponseError } from '@clerk/backend/errors';
import pTimeout from 'p-timeout';
import { clerkKeyFingerprint, clerkOriginOf } from '../aws/clerk-instance';
import { Refusal } from './refusal';
import { modeOf, type Settings } from './settings';

export interface ClerkInstance {
  /** The domain that it was set up for. */
  domain: string;
  /** The host that serves the sign-in widgets, such as clerk.example.com. */
  frontendApiHost: string;
  isProduction: boolean;
  /** The public keys of its session tokens, in PEM form. */
  signingKeys: string[];
}

function whyNot(error: unknown): never {
  throw new Refusal(
    isClerkAPIResponseError(error) && [401, 403].includes(error.status)
      ? "Clerk does not accept CLERK_SECRET_KEY. Copy it again from Clerk's API keys page."
      : 'Clerk did not answer. Check your connection and try again.',
  );
}

/**
 * The instance that both keys belong to, or a refusal. This asks Clerk's Backend API, which answers
 * before the instance's own DNS records exist.
 */
export async function readClerkInstance(
  secretKey: string,
  publishableKey: string,
): Promise<ClerkInstance> {
  const apiUrl = config.clerkApiUrl();
  const clerk = createClerkClient({ secretKey, apiUrl, telemetry: { disabled: true } });
  const asking = Promise.all([clerk.domains.list(), clerk.jwks.getJwks()]);
  const [domains, jwks] = await pTimeout(asking, { milliseconds: 15_000 }).catch(whyNot);

  const origin = clerkOriginOf(publishableKey);
  const domain = domains.data.find(({ frontendApiUrl }) => frontendApiUrl === origin);
  if (!domain) {
    throw new Refusal(
      'CLERK_SECRET_KEY and CLERK_PUBLISHABLE_KEY belong to different Clerk instances. Copy both from one API keys page.',
    );
  }
  return {
    domain: domain.name,
    frontendApiHost: new URL(domain.frontendApiUrl).host,
    isProduction: modeOf(secretKey) === 'live',
    signingKeys: pemsOf(jwks),
  };
}

/**
 * Whether the instance can sign people in on this host. A production one keeps its session in
 * cookies of the domain above its Frontend API. A development one works anywhere.
 */
export function servesHost(instance: ClerkInstance, host: string): boolean {
  const domains = [instance.domain, instance.frontendApiHost.replace(/^clerk\./, '')];
  return !instance.isProduction || domains.some((domain) => `.${host}`.endsWith(`.${domain}`));
}

/** The signing key to give the functions. Refuses settings with which nobody could sign in. */
export async function clerkKeyToDeploy(settings: Settings): Promise<string | undefined> {
  const { CLERK_SECRET_KEY, CLERK_PUBLISHABLE_KEY, CLERK_JWT_KEY, DOMAIN } = settings;
  const instance = await readClerkInstance(CLERK_SECRET_KEY, CLERK_PUBLISHABLE_KEY);
  if (DOMAIN && !servesHost(instance, DOMAIN)) {
    throw new Refusal(
      `DOMAIN is ${DOMAIN}, but the Clerk instance signs people in only on ${instance.domain} and its subdomains. Change DOMAIN, or the instance's domain in Clerk's dashboard.`,
    );
  }
  if (!CLERK_JWT_KEY) return instance.signingKeys[0];

  const wanted = clerkKeyFingerprint(CLERK_JWT_KEY);
  const key = instance.signingKeys.find((each) => clerkKeyFingerprint(each) === wanted);
  if (key) return key;
  throw new Refusal(
    'CLERK_JWT_KEY is not a key of this Clerk instance. Remove the setting: the deploy fetches the right key itself.',
  );
}
