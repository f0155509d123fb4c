import type { Reply } from '#shared/contracts/index';
import { now, timedId } from '../../base/ids';
import { list } from '../query';
import { itemFor, partition, record } from '../slot';
import type { Write } from '../transaction';
import type { UserProfile } from './users';

type Activity = Reply<'GET /api/admin/activity'>['activity'][number];

/** A line for the log, to commit with the change that it describes. */
export function activity(
  user: UserProfile,
  area: Activity['area'],
  summary: string,
  { at = now(), suffix }: { at?: string; suffix?: string } = {},
): Write {
  const id = timedId(at, suffix);
  const by = user.primaryEmailAddress
    ? `${user.username} (${user.primaryEmailAddress})`
    : user.username;
  const slot = record<Activity & { clerkId: string }>(partition('ACTIVITY'), id);
  return { Put: { Item: itemFor(slot, { id, at, by, area, summary, clerkId: user.clerkId }) } };
}

export function listActivity(before: string | undefined, most: number): Promise<Activity[]> {
  return list(partition('ACTIVITY'), { before, descending: true }, most);
}
