import { config } from '../base/config';
import { now } from '../base/ids';
import { fetchIdentity } from '../services/clerk';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { countUser } from '../store/entities/user-count';
import { ownersSlot, userSlot, type UserProfile } from '../store/entities/users';
import { accountNameOf } from './on-air-name';

export function isOwnerEmail(email: string | null): boolean {
  return email?.toLowerCase() === config.ownerEmail().trim().toLowerCase();
}

/** Stores what Clerk knows of a user. While there is no owner, `OWNER_EMAIL` becomes the first. */
export async function enrol(clerkId: string): Promise<UserProfile> {
  const identity = await fetchIdentity(clerkId);
  return atomically(async (tx) => {
    const [known, owners] = await tx.readAll([userSlot(clerkId), ownersSlot()]);
    if (known?.erasedAt) return known;
    const firstOwner =
      owners.clerkIds.length === 0 && identity.emailVerified && isOwnerEmail(identity.email);
    if (firstOwner) tx.save(ownersSlot(), { clerkIds: [clerkId] });
    const accountName = accountNameOf(clerkId, identity);
    const user: UserProfile = {
      ...known,
      clerkId,
      ...(known?.accountName === undefined
        ? { username: accountName }
        : { username: known.username, accountName }),
      fullName: identity.fullName,
      primaryEmailAddress: identity.email,
      emailVerified: identity.emailVerified,
      imageUrl: identity.imageUrl,
      role: firstOwner ? 'owner' : (known?.role ?? 'viewer'),
      createdAt: known?.createdAt ?? now(),
      refreshedAt: now(),
    };
    return tx.save(userSlot(clerkId), countUser(tx, user));
  });
}

/** A signed-in user's profile. Clerk is asked only at first sight. */
export async function knownUser(clerkId: string): Promise<UserProfile> {
  return (await read(userSlot(clerkId))) ?? enrol(clerkId);
}
