import * as z from 'zod';
import { roles } from '#shared/roles';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { walk } from '../query';
import { record, setting, type Slot } from '../slot';

const profile = fields({
  clerkId: z.string(),
  /** The name that goes on air. */
  username: z.string(),
  /** Only while the user has chosen `username`: the name that their Clerk account would give. */
  accountName: z.string().optional(),
  fullName: z.string().nullable(),
  primaryEmailAddress: z.string().nullable(),
  emailVerified: z.boolean(),
  imageUrl: z.string().nullable(),
  role: z.enum(roles),
  createdAt: z.string(),
  /** When the fields above were last read from Clerk. */
  refreshedAt: z.string(),
  /** They are in the count of users. */
  counted: z.boolean().optional(),
  erasureRequestedAt: z.string().optional(),
  /** From then on nothing is read from Clerk for this user. */
  erasedAt: z.string().optional(),
});
export type UserProfile = z.infer<typeof profile>;

const users = entity('user', profile);

export const userSlot = (clerkId: string): Slot<UserProfile | undefined> =>
  record(users, partition('USER', clerkId), 'PROFILE', (user) => ({
    listPk: partition('USERS'),
    listSk: `${user.createdAt}#${clerkId}`,
  }));

/** Changes with every owner's role, so that two owners cannot each remove the other. */
export const ownersSlot = setting('owners', fields({ clerkIds: z.array(z.string()) }), {
  clerkIds: [],
});

/** Newest first. */
export async function* walkUsers(expected?: number): AsyncGenerator<UserProfile> {
  for await (const item of walk(partition('USERS'), {
    index: 'list',
    descending: true,
    expected,
  })) {
    yield users.read(item);
  }
}
