import { config } from '#functions/base/config';
import { createClerkClient } from '@clerk/backend';
import { isClerkAPIResponseError } from '@clerk/backend/errors';
import pTimeout from 'p-timeout';
import { clerkOriginOf } from '../aws/clerk-instance';

/** Asks Clerk whether the secret key works, and belongs to the publishable key's instance. */
export async function clerkKeyProblem(
  secretKey: string,
  publishableKey: string,
): Promise<string | undefined> {
  const apiUrl = config.clerkApiUrl();
  const clerk = createClerkClient({ secretKey, apiUrl, telemetry: { disabled: true } });
  try {
    const { data } = await pTimeout(clerk.domains.list(), { milliseconds: 15_000 });
    const origin = clerkOriginOf(publishableKey);
    if (data.some((domain) => domain.frontendApiUrl === origin)) return undefined;
    return 'CLERK_SECRET_KEY and CLERK_PUBLISHABLE_KEY belong to different Clerk instances. Copy both from one API keys page.';
  } catch (error) {
    if (isClerkAPIResponseError(error) && [401, 403].includes(error.status)) {
      return "Clerk does not accept CLERK_SECRET_KEY. Copy it again from Clerk's API keys page.";
    }
    return 'Clerk did not answer. Check your connection and try again.';
  }
}
