import * as z from 'zod';
import { limits } from '#shared/limits';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { listPart } from '../parts';
import { list } from '../query';
import { record, setting, type Slot } from '../slot';

/** An untitled show has the title ''. */
const billing = { id: z.string(), title: z.string().default('') };

const show = fields({
  ...billing,
  startedAt: z.string(),
  endedAt: z.string().nullable(),
  /** Null leaves the goal to the overlay's design. */
  goalStars: z.int().nullable().default(null),
});

/** Who is on air. One item, so that End Show is one write and a gift checks it in one read. */
const lineup = fields({
  show: show.nullable(),
  /** In seat order. */
  guests: z.array(fields({ id: z.string(), addedAt: z.string() })),
  /** Between shows: the one that ended last, with all who appeared in it. */
  last: fields({ ...billing, endedAt: z.string(), guestIds: z.array(z.string()) }).optional(),
});
export type Lineup = z.infer<typeof lineup>;

export const lineupSlot = setting('lineup', lineup, { show: null, guests: [] });

const storedShow = show.extend({
  guestNames: z.array(z.string()),
  /** All who appeared, in the order that they joined. An older show gets it from a migration. */
  guestIds: z.array(z.string()).optional(),
});
export type StoredShow = z.infer<typeof storedShow>;

const shows = entity('show', storedShow);

export const showSlot = (id: string): Slot<StoredShow | undefined> =>
  record(shows, partition('SHOWS'), id);

/** Live and ended shows, the latest to start first. An id tells only when its draft was made. */
export async function listShows(): Promise<StoredShow[]> {
  const all = await list(shows, partition('SHOWS'), { descending: true });
  return all.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

/** In the order of their ids, the highest first. */
export function listShowsPart(resume: string): Promise<{ values: StoredShow[]; resume?: string }> {
  return listPart(shows, partition('SHOWS'), {
    resume,
    size: limits.showsPerPart,
    descending: true,
  });
}

const draft = fields({
  ...billing,
  startsAt: z.string().nullable(),
  /** In seat order. Some may have been deleted since. */
  guestIds: z.array(z.string()),
  goalStars: z.int().nullable(),
  announced: z.boolean(),
});
export type Draft = z.infer<typeof draft>;

/** Apart from the shows, so that nothing that reads those can meet one that has not started. */
export const draftsSlot = setting('drafts', fields({ drafts: z.array(draft) }), { drafts: [] });
