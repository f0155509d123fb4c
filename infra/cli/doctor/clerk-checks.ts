import { fetchKeys } from '#functions/services/clerk-keys';
import { organizationRoutes } from '#shared/contracts/organization';
import { clerkKeyFingerprint, clerkKeysUrlOf, NO_CLERK_KEY } from '../../aws/clerk-instance';
import type { Outputs } from '../../aws/outputs';
import { readClerkInstance, servesHost, type ClerkInstance } from '../clerk-keys';
import type { DeployedStage } from '../deployed-stage';
import { Refusal } from '../refusal';
import { callApp } from './app-checks';
import { deployAgain, failure, ok, warning, type Finding } from './finding';

const { getConfig } = organizationRoutes;

const DOMAINS_PAGE = "the Domains page of Clerk's dashboard";

/** Runs a check on the instance that the stage uses, which need not be the settings file's. */
async function onInstance(
  stage: DeployedStage,
  appUrl: string,
  check: (instance: ClerkInstance, publishableKey: string) => Finding | Promise<Finding>,
): Promise<Finding> {
  const secretKey = await stage.read('clerk-secret-key');
  if (!secretKey) return failure('The stage has no Clerk secret key.', deployAgain());
  const response = await callApp(appUrl + getConfig.path);
  if (!response.ok)
    return failure('The app did not give its publishable key.', 'Mend the app first.');
  const { clerkPublishableKey } = getConfig.reply.parse(await response.json());

  try {
    const instance = await readClerkInstance(secretKey, clerkPublishableKey);
    return await check(instance, clerkPublishableKey);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return failure(error.message, `Put the right keys in the settings. ${deployAgain()}`);
  }
}

export function checkClerkKeys(
  stage: DeployedStage,
  { AppUrl, ClerkKeyFingerprint }: Outputs<'gateway'>,
): Promise<Finding> {
  return onInstance(stage, AppUrl, ({ signingKeys, isProduction }) => {
    // A stage that an earlier release deployed has no such output.
    if (!ClerkKeyFingerprint || ClerkKeyFingerprint === NO_CLERK_KEY) {
      return warning(
        'The stage does not say which signing key its functions trust.',
        deployAgain(),
      );
    }
    if (!signingKeys.map(clerkKeyFingerprint).includes(ClerkKeyFingerprint)) {
      return failure(
        "The functions trust a signing key that is not this instance's: CLERK_JWT_KEY came from another instance, or Clerk has rotated its key.",
        `Remove CLERK_JWT_KEY from the settings, if it is there. ${deployAgain()}`,
      );
    }
    if (isProduction) return ok('The production keys are accepted.');
    return warning(
      'These are development keys: at most 100 users, who cannot be moved to production.',
      'For a real show, deploy a stage with a domain and the keys of a production instance.',
    );
  });
}

function whyUnreachable(host: string, error: Error & { cause?: unknown }): Finding {
  const { code = '' } = (error.cause ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOTFOUND') {
    return failure(
      `${host} has no DNS record, so nobody can sign in.`,
      `Add the CNAME records from ${DOMAINS_PAGE}. They can take 48 hours to spread.`,
    );
  }
  if (/CERT|SSL|TLS/.test(code)) {
    return failure(
      `${host} has no valid certificate (${code}), so nobody can sign in.`,
      `Deploy the certificates on ${DOMAINS_PAGE}, once it shows the DNS records as verified.`,
    );
  }
  return failure(
    `${host} does not serve Clerk's keys, so nobody can sign in. ${code || error.message}`,
    `See that its DNS record is as on ${DOMAINS_PAGE}, with no proxy in front, and check Clerk's status page.`,
  );
}

/** Browsers load the sign-in widgets from the Frontend API, and share its cookies by domain. */
export function checkClerkDomain(stage: DeployedStage, appUrl: string): Promise<Finding> {
  return onInstance(stage, appUrl, (instance, publishableKey) => {
    const { domain, frontendApiHost } = instance;
    const { hostname } = new URL(appUrl);
    if (!servesHost(instance, hostname)) {
      return failure(
        `The app is at ${hostname}, but the instance signs people in only on ${domain} and its subdomains.`,
        `Set DOMAIN to one of those, or change the instance's domain on ${DOMAINS_PAGE}. ${deployAgain()}`,
      );
    }
    return fetchKeys(process.env.CLERK_JWKS_URL || clerkKeysUrlOf(publishableKey)).then(
      () => ok(`${frontendApiHost} answers, and can sign people in on ${hostname}.`),
      (error: Error) => whyUnreachable(frontendApiHost, error),
    );
  });
}
