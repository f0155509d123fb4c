import { userRoutes } from '#shared/contracts/users';
import { searchFor } from '#shared/text';
import { toUser } from '../../people/users';
import { countUsers } from '../../store/entities/user-count';
import { route } from '../../http/route';
import { walletSlot } from '../../store/entities/entries';
import { readAll } from '../../store/table';
import { userSlot, walkUsers, type UserProfile } from '../../store/entities/users';

export const handler = route(
  userRoutes.listUsers,
  async ({ query: { page, limit, search, role } }) => {
    const matches = searchFor(search);
    const everyone = !search && !role;
    const profiles: UserProfile[] = [];
    let total = 0;
    for await (const user of walkUsers(everyone ? page * limit : undefined)) {
      if (role && user.role !== role) continue;
      const names = [user.username, user.accountName, user.fullName];
      if (!matches(...names, user.primaryEmailAddress, user.clerkId)) continue;
      if (Math.ceil(++total / limit) === page) profiles.push(user);
      if (everyone && profiles.length === limit) {
        total = Math.max(total, await countUsers());
        break;
      }
    }

    // The index lags a little, and a role that was just changed must show.
    const [fresh, wallets] = await Promise.all([
      readAll(profiles.map(({ clerkId }) => userSlot(clerkId))),
      readAll(profiles.map(({ clerkId }) => walletSlot(clerkId))),
    ]);
    const users = profiles.map((user, index) =>
      toUser(fresh[index] ?? user, wallets[index]?.stars ?? 0),
    );
    return { users, pagination: { page, limit, total } };
  },
);
