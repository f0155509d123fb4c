import { UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { config } from '../../base/config';
import { expiresIn, partition } from '../keys';
import { table } from '../table';

/** A counter is one number that is added to in place and never read, so it has no schema. */
const COUNTER_FORMAT = 1;

/** A counter for one subject in the present window, and the seconds until the next window. */
export function counterFor(
  subject: string,
  windowMs: number,
): { name: string; secondsLeft: number } {
  const time = Date.now();
  return {
    name: `${subject}#${Math.floor(time / windowMs)}`,
    secondsLeft: Math.ceil((windowMs - (time % windowMs)) / 1000),
  };
}

async function add(name: string, step: number, condition: string, bound: number): Promise<boolean> {
  const update = new UpdateCommand({
    TableName: config.tableName(),
    Key: { pk: partition('COUNTER', name), sk: 'COUNTER' },
    UpdateExpression: 'SET expiresAt = :expiresAt, #format = :format ADD used :step',
    ConditionExpression: condition,
    ExpressionAttributeNames: { '#format': 'format' },
    ExpressionAttributeValues: {
      ':expiresAt': expiresIn(1).expiresAt,
      ':format': COUNTER_FORMAT,
      ':step': step,
      ':bound': bound,
    },
  });
  try {
    await table().send(update);
    return true;
  } catch (error) {
    if ((error as Error).name === 'ConditionalCheckFailedException') return false;
    throw error;
  }
}

/** Counts one use, unless the limit is reached. */
export function tryCount(name: string, limit: number): Promise<boolean> {
  return add(name, 1, 'attribute_not_exists(used) OR used < :bound', limit);
}

/** Gives uses back. A failure only leaves the limit a little tighter until its window ends. */
export async function uncount(names: string[]): Promise<void> {
  await Promise.allSettled(names.map((name) => add(name, -1, 'used > :bound', 0)));
}
