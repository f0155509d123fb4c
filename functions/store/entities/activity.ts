import * as z from 'zod';
import { now, timedId } from '../../base/ids';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record } from '../slot';
import type { Write } from '../transaction';
import type { UserProfile } from './users';

const schema = fields({
  id: z.string(),
  at: z.string(),
  by: z.string(),
  clerkId: z.string(),
  area: z.enum(['money', 'roles', 'settings', 'show']),
  summary: z.string(),
});
type Activity = z.infer<typeof schema>;

export const activities = entity('activity', schema);

/** A line for the log, to commit with the change that it describes. */
export function activity(
  user: Pick<UserProfile, 'clerkId' | 'username' | 'primaryEmailAddress'>,
  area: Activity['area'],
  summary: string,
  { at = now(), suffix }: { at?: string; suffix?: string } = {},
): Write {
  const id = timedId(at, suffix);
  const by = user.primaryEmailAddress
    ? `${user.username} (${user.primaryEmailAddress})`
    : user.username;
  const slot = record(activities, partition('ACTIVITY'), id);
  return { Put: { Item: slot.itemFor({ id, at, by, area, summary, clerkId: user.clerkId }) } };
}

export function listActivity(before: string | undefined, most: number): Promise<Activity[]> {
  return list(activities, partition('ACTIVITY'), { before, descending: true }, most);
}
