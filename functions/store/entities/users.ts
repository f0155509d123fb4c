import type { Role } from '#shared/roles';
import { count, walk } from '../query';
import { partition, record, setting, type Slot } from '../slot';

export interface UserProfile {
  clerkId: string;
  username: string;
  fullName: string | null;
  primaryEmailAddress: string | null;
  emailVerified: boolean;
  imageUrl: string | null;
  role: Role;
  createdAt: string;
  /** When the fields above were last read from Clerk. */
  refreshedAt: string;
}

export const userSlot = (clerkId: string): Slot<UserProfile | undefined> =>
  record<UserProfile>(partition('USER', clerkId), 'PROFILE', (user) => ({
    listPk: partition('USERS'),
    listSk: `${user.createdAt}#${clerkId}`,
  }));

/** Changes with every owner's role, so that two owners cannot each remove the other. */
export const ownersSlot = (): Slot<{ clerkIds: string[] }> => setting('owners', { clerkIds: [] });

/** Newest first. */
export async function* walkUsers(expected?: number): AsyncGenerator<UserProfile> {
  for await (const item of walk(partition('USERS'), {
    index: 'list',
    descending: true,
    expected,
  })) {
    yield item.data as UserProfile;
  }
}

export function countUsers(): Promise<number> {
  return count(partition('USERS'), { index: 'list' });
}
