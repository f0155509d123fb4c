import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record, type Slot } from '../slot';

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
  appearances: z.int(),
  lastAppearance: z.string().nullable(),
  linkHash: z.string().nullable(),
  deletedAt: z.string().nullable(),
  /** The end of their short link. An older guest gets it from a migration. */
  slug: z.string().optional(),
  /** Kept from viewers until they go on air, which ends it. */
  unlisted: z.boolean().default(false),
});
export type GuestProfile = z.infer<typeof profile>;

const guests = entity('guest', profile);

export const guestSlot = (id: string): Slot<GuestProfile | undefined> =>
  record(guests, partition('GUESTS'), id);

/** Deleted guests too. */
export function listGuestProfiles(): Promise<GuestProfile[]> {
  return list(guests, partition('GUESTS'));
}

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

export function listAppearances(guestId: string): Promise<StoredAppearance[]> {
  return list(appearances, partition('APPEARANCES', guestId));
}

const statement = fields({
  id: z.string(),
  guestId: z.string(),
  guestName: z.string(),
  paidAt: z.string(),
  stars: z.int(),
  valueCents: z.int(),
  sharePercent: z.int(),
  amountCents: z.int(),
});
type Statement = z.infer<typeof statement>;

const statements = entity('statement', statement);

export const statementSlot = ({ guestId, paidAt, id }: Statement): Slot<Statement | undefined> =>
  record(statements, partition('STATEMENTS', guestId), `${paidAt}#${id}`, () => ({
    listPk: partition('STATEMENTS'),
    listSk: `${paidAt}#${id}`,
  }));

export function listStatements(guestId: string): Promise<Statement[]> {
  return list(statements, partition('STATEMENTS', guestId), { descending: true });
}

export function listLatestStatements(most: number): Promise<Statement[]> {
  return list(statements, partition('STATEMENTS'), { index: 'list', descending: true }, most);
}
