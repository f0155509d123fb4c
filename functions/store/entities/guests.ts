import type { Statement } from '#shared/contracts/payouts';
import { list } from '../query';
import { partition, record, type Slot } from '../slot';

/** The fold never writes this item. What a guest has earned is in their tally. */
export interface GuestProfile {
  id: string;
  name: string;
  avatarUrl: string | null;
  email: string | null;
  bio: string;
  sharePercent: number;
  starsCleared: number;
  starsUsed: number;
  clearedMillicents: number;
  appearances: number;
  lastAppearance: string | null;
  linkHash: string | null;
  deletedAt: string | null;
}

export const guestSlot = (id: string): Slot<GuestProfile | undefined> =>
  record(partition('GUESTS'), id);

/** Deleted guests too. */
export function listGuestProfiles(): Promise<GuestProfile[]> {
  return list(partition('GUESTS'));
}

export interface StoredAppearance {
  id: string;
  guestId: string;
  showId: string | null;
  date: string;
  notes: string;
}

export const appearanceSlot = (guestId: string, id: string): Slot<StoredAppearance | undefined> =>
  record(partition('APPEARANCES', guestId), id);

export function listAppearances(guestId: string): Promise<StoredAppearance[]> {
  return list(partition('APPEARANCES', guestId));
}

export const statementSlot = ({ guestId, paidAt, id }: Statement): Slot<Statement | undefined> =>
  record(partition('STATEMENTS', guestId), `${paidAt}#${id}`, () => ({
    listPk: partition('STATEMENTS'),
    listSk: `${paidAt}#${id}`,
  }));

export function listStatements(guestId: string): Promise<Statement[]> {
  return list(partition('STATEMENTS', guestId), { descending: true });
}

export function listLatestStatements(most: number): Promise<Statement[]> {
  return list(partition('STATEMENTS'), { index: 'list', descending: true }, most);
}
