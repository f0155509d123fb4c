import { countUser, USER_COUNT_MIGRATION } from '../store/entities/user-count';
import { userSlot } from '../store/entities/users';
import { atomically } from '../store/transaction';
import type { Migration } from './migration';

/** Until it has run, the users page counts them one by one. */
export const userCount: Migration = {
  id: USER_COUNT_MIGRATION,
  summary: 'Counting users',
  partition: 'USER',
  migrate: ({ pk }) =>
    atomically(async (tx) => {
      const slot = userSlot(pk.slice(pk.lastIndexOf('#') + 1));
      const user = await tx.read(slot);
      if (user && !user.counted) tx.save(slot, countUser(tx, user));
    }),
};
