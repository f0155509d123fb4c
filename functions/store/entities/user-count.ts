import { allShards, partition, shardOf } from '../keys';
import { count } from '../query';
import { getItems, read } from '../table';
import type { Transaction } from '../transaction';
import { migrationSlot } from './migrations';
import type { UserProfile } from './users';

export const USER_COUNT_MIGRATION = 'user-count';

const NAME = 'USER-COUNT';
const FORMAT = 1;

/** Adds a user to the count, once. The profile that it returns must be saved in the same transaction. */
export function countUser(tx: Transaction, user: UserProfile): UserProfile {
  if (user.counted) return user;
  tx.add({
    Update: {
      // In shards, as a whole room may sign up at once.
      Key: { pk: shardOf(NAME, user.clerkId), sk: NAME },
      UpdateExpression: 'SET #format = :format ADD #users :one',
      ExpressionAttributeNames: { '#format': 'format', '#users': 'users' },
      ExpressionAttributeValues: { ':format': FORMAT, ':one': 1 },
    },
  });
  return { ...user, counted: true };
}

export async function countUsers(): Promise<number> {
  if (!(await read(migrationSlot(USER_COUNT_MIGRATION)))?.finishedAt)
    return count(partition('USERS'), { index: 'list' });
  const shards = await getItems(allShards(NAME).map((pk) => ({ pk, sk: NAME })));
  return shards.reduce((sum, shard) => sum + Number(shard?.users ?? 0), 0);
}
