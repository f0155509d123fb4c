import type { Show } from '#shared/contracts/shows';
import { list } from '../query';
import { partition, record, setting, type Slot } from '../slot';

/** Who is on air. One item, so that End Show is one write and a gift checks it in one read. */
export interface Lineup {
  show: Show | null;
  /** In the order that they joined. */
  guests: { id: string; addedAt: string }[];
}

export const lineupSlot = (): Slot<Lineup> => setting<Lineup>('lineup', { show: null, guests: [] });

export type StoredShow = Show & { guestNames: string[] };

export const showSlot = (id: string): Slot<StoredShow | undefined> =>
  record(partition('SHOWS'), id);

export function listShows(): Promise<StoredShow[]> {
  return list(partition('SHOWS'), { descending: true });
}
