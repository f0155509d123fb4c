import * as z from 'zod';
import { limits } from '#shared/limits';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { listPart } from '../parts';
import { list, walk } from '../query';
import { record, setting, type Slot } from '../slot';

/** The fold never writes this item. What a guest has earned is in their tally. */
const profile = fields({
  id: z.string(),
  name: z.string(),
  avatarUrl: z.string().nullable(),
  email: z.string().nullable(),
  bio: z.string(),
  sharePercent: z.int(),
  starsCleared: z.int(),
  starsUsed: z.int(),
  clearedMillicents: z.int(),
  /** What changes of their share have added to the premium, less what was cleared of it. */
  premiumMillicents: z.int().default(0),
  /** Oldest first: gifts from before `until` keep this share. */
  earlierShares: z.array(fields({ until: z.string(), percent: z.int() })).default([]),
  appearances: z.int(),
  lastAppearance: z.string().nullable(),
  linkHash: z.string().nullable(),
  deletedAt: z.string().nullable(),
  /** The end of their short link. An older guest gets it from a migration. */
  slug: z.string().optional(),
  /** Kept from viewers until they go on air, which ends it. */
  unlisted: z.boolean().default(false),
  /** Kept so that an erasure finds them in the staff log and the bucket. */
  formerNames: z.array(z.string()).optional(),
  formerPictures: z.array(z.string()).optional(),
});
export type GuestProfile = z.infer<typeof profile>;

const guests = entity('guest', profile);

export const guestSlot = (id: string): Slot<GuestProfile | undefined> =>
  record(guests, partition('GUESTS'), id);

/** Deleted guests too. */
export function listGuestProfiles(most?: number): Promise<GuestProfile[]> {
  return list(guests, partition('GUESTS'), {}, most);
}

/** Reads no further than the first that passes. */
export async function someGuest(passes: (guest: GuestProfile) => boolean): Promise<boolean> {
  for await (const item of walk(partition('GUESTS'), { expected: 10 }))
    if (passes(guests.read(item))) return true;
  return false;
}

/** In the order of their ids, deleted guests too. */
export function listGuestsPart(
  resume: string,
): Promise<{ values: GuestProfile[]; resume?: string }> {
  return listPart(guests, partition('GUESTS'), { resume, size: limits.guestsPerPart });
}

/** No fewer than there are guests, as deleting one leaves it alone. Null until the first is added. */
export const guestCountSlot = setting('guest-count', fields({ atMost: z.int().nullable() }), {
  atMost: null,
});

/** Holds the guest's id. */
const slugs = entity('slug', z.string());

export const slugSlot = (slug: string): Slot<string | undefined> =>
  record(slugs, partition('SLUG', slug), 'SLUG');

const appearance = fields({
  id: z.string(),
  guestId: z.string(),
  showId: z.string().nullable(),
  date: z.string(),
  notes: z.string(),
});
export type StoredAppearance = z.infer<typeof appearance>;

const appearances = entity('appearance', appearance);

export const appearanceSlot = (guestId: string, id: string): Slot<StoredAppearance | undefined> =>
  record(appearances, partition('APPEARANCES', guestId), id);

/** From the highest id down, which for shows is from the one that was planned last. */
export function listAppearances(
  guestId: string,
  before?: string,
  most?: number,
): Promise<StoredAppearance[]> {
  return list(appearances, partition('APPEARANCES', guestId), { before, descending: true }, most);
}
