import { userRoutes } from '#shared/contracts/users';

import { existingUser, toUser } from '../../people/users';
import { conflict, Refusal } from '../../base/refusal';
import { route } from '../../http/route';
import { disconnect } from '../../services/sockets';
import { activity } from '../../store/entities/activity';
import { listConnections } from '../../store/entities/connections';
import { walletSlot } from '../../store/entities/entries';
import { atomically } from '../../store/transaction';
import { ownersSlot, userSlot } from '../../store/entities/users';

export const handler = route(
  userRoutes.setRole,
  async ({ caller, params: { id }, body: { role } }) => {
    const user = await atomically(async (tx) => {
      const [profile, owners, wallet] = await tx.readAll([
        userSlot(id),
        ownersSlot(),
        walletSlot(id),
      ]);
      const before = existingUser(profile);
      if (role === 'owner' || before.role === 'owner') {
        if (!owners.clerkIds.includes(caller.clerkId))
          throw new Refusal(403, 'forbidden', 'Only an owner can change who is an owner.');
        const clerkIds = [
          ...owners.clerkIds.filter((owner) => owner !== id),
          ...(role === 'owner' ? [id] : []),
        ];
        if (clerkIds.length === 0)
          throw conflict(
            'last_owner',
            'Make someone else an owner first: the last owner must stay.',
          );
        tx.save(ownersSlot(), { clerkIds });
      }
      if (role !== before.role)
        tx.add(
          activity(caller, 'roles', `Changed ${before.username} from ${before.role} to ${role}`),
        );
      return toUser(tx.save(userSlot(id), { ...before, role }), wallet.stars);
    });

    // Their pages reconnect, and from then on hear what the new role may.
    await disconnect([
      ...(await listConnections('viewer', id)),
      ...(await listConnections('staff', id)),
    ]);
    return { user };
  },
);
