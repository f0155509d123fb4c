import * as z from 'zod';
import { now, timedId } from '../../base/ids';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record } from '../slot';
import type { Write } from '../transaction';
import type { UserProfile } from './users';

/** A guest, user or sender, and the name that a line has for them. */
const mention = fields({ id: z.string(), name: z.string() });
export type Mention = z.infer<typeof mention>;

const schema = fields({
  id: z.string(),
  at: z.string(),
  by: z.string(),
  clerkId: z.string(),
  area: z.enum(['money', 'roles', 'settings', 'show']),
  summary: z.string(),
  /** Whom the summary names, in its order. Earlier releases did not store this. */
  about: z.array(mention).optional(),
});
export type Activity = z.infer<typeof schema>;

export const activities = entity('activity', schema);

interface Options {
  /** For erasure. One with no id, such as the whole panel, is nobody. */
  about?: Partial<Mention>[];
  at?: string;
  suffix?: string;
}

/** A line for the log, to commit with the change that it describes. */
export function activity(
  user: Pick<UserProfile, 'clerkId' | 'username' | 'primaryEmailAddress'>,
  area: Activity['area'],
  summary: string,
  { about: named = [], at = now(), suffix }: Options = {},
): Write {
  const id = timedId(at, suffix);
  const by = user.primaryEmailAddress
    ? `${user.username} (${user.primaryEmailAddress})`
    : user.username;
  const about = named.flatMap(({ id, name }) => (id && name ? { id, name } : []));
  const slot = record(activities, partition('ACTIVITY'), id);
  return {
    Put: { Item: slot.itemFor({ id, at, by, area, summary, about, clerkId: user.clerkId }) },
  };
}

export function listActivity(before: string | undefined, most: number): Promise<Activity[]> {
  return list(activities, partition('ACTIVITY'), { before, descending: true }, most);
}
