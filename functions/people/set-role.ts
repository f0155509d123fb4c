import type { User } from '#shared/contracts/users';
import type { Role } from '#shared/roles';
import { conflict, Refusal } from '../base/refusal';
import { disconnect } from '../services/sockets';
import { activity } from '../store/entities/activity';
import { listConnections } from '../store/entities/connections';
import { walletSlot } from '../store/entities/entries';
import { ownersSlot, userSlot, type UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';
import { existingUser, toUser } from './users';

/** Only an owner changes who is one, and the last owner stays. */
function ownersAfter(owners: string[], admin: UserProfile, clerkId: string, role: Role): string[] {
  if (!owners.includes(admin.clerkId))
    throw new Refusal(403, 'forbidden', 'Only an owner can change who is an owner.');
  const others = owners.filter((owner) => owner !== clerkId);
  if (role === 'owner') return [...others, clerkId];
  if (others.length > 0) return others;
  throw conflict('last_owner', 'Make someone else an owner first: the last owner must stay.');
}

export async function setRole(admin: UserProfile, clerkId: string, role: Role): Promise<User> {
  const user = await atomically(async (tx) => {
    const [profile, owners, wallet] = await tx.readAll([
      userSlot(clerkId),
      ownersSlot(),
      walletSlot(clerkId),
    ]);
    const before = existingUser(profile);
    if (role === 'owner' || before.role === 'owner')
      tx.save(ownersSlot(), { clerkIds: ownersAfter(owners.clerkIds, admin, clerkId, role) });
    if (role !== before.role)
      tx.add(
        activity(admin, 'roles', `Changed ${before.username} from ${before.role} to ${role}`, {
          about: [{ id: clerkId, name: before.username }],
        }),
      );
    return toUser(tx.save(userSlot(clerkId), { ...before, role }), wallet.stars);
  });

  // Their pages reconnect, and from then on hear what the new role may.
  await disconnect([
    ...(await listConnections('viewer', clerkId)),
    ...(await listConnections('staff', clerkId)),
  ]);
  return user;
}
