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
});
export type GuestProfile = z.infer<typeof profile>;

const guests = entity('guest', profile);

export const guestSlot = (id: string): Slot<GuestProfile | undefined> =>
  record(guests, partition('GUESTS'), id);

/** Deleted guests too. */
export function listGuestProfiles(): Promise<GuestProfile[]> {
  return list(guests, partition('GUESTS'));
}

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
