import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record, setting, type Slot } from '../slot';

const show = fields({ id: z.string(), startedAt: z.string(), endedAt: z.string().nullable() });

/** Who is on air. One item, so that End Show is one write and a gift checks it in one read. */
const lineup = fields({
  show: show.nullable(),
  /** In the order that they joined. */
  guests: z.array(fields({ id: z.string(), addedAt: z.string() })),
});
export type Lineup = z.infer<typeof lineup>;

export const lineupSlot = setting('lineup', lineup, { show: null, guests: [] });

const storedShow = show.extend({ guestNames: z.array(z.string()) });
export type StoredShow = z.infer<typeof storedShow>;

const shows = entity('show', storedShow);

export const showSlot = (id: string): Slot<StoredShow | undefined> =>
  record(shows, partition('SHOWS'), id);

export function listShows(): Promise<StoredShow[]> {
  return list(shows, partition('SHOWS'), { descending: true });
}
