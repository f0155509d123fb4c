import { createClerkClient, type User } from '@clerk/backend';
import pTimeout from 'p-timeout';
import { config } from '../base/config';
import { secret } from './secrets';

// This is bundled apart, with its own copy of all that it imports. So it throws no `Refusal`.

export async function fetchUser(clerkId: string, timeoutMs: number): Promise<User> {
  const clerk = createClerkClient({
    secretKey: await secret('clerk-secret-key'),
    apiUrl: config.clerkApiUrl(),
    telemetry: { disabled: true },
  });
  // Clerk's SDK has no timeout of its own.
  return pTimeout(clerk.users.getUser(clerkId), { milliseconds: timeoutMs });
}
