import { countUser, USER_COUNT_MIGRATION } from '../store/entities/user-count';
import { userSlot } from '../store/entities/users';
import { idIn } from '../store/keys';
import { atomically } from '../store/transaction';
import type { Migration } from './migration';

/** Until it has run, the users page counts them one by one. */
export const userCount: Migration = {
  id: USER_COUNT_MIGRATION,
  summary: 'Counting users',
  partition: 'USER',
  migrate: (item) =>
    atomically(async (tx) => {
      const slot = userSlot(idIn(item));
      const user = await tx.read(slot);
      if (user && !user.counted) tx.save(slot, countUser(tx, user));
    }),
};
