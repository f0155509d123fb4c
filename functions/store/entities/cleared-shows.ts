import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { record, type Slot } from '../slot';

/** What has been cleared of a guest's earnings in one show. */
const show = fields({
  stars: z.int(),
  valueMillicents: z.int(),
  /** The premium that was cleared, less what changes of the guest's share have added. */
  premiumMillicents: z.int(),
  paidCents: z.int(),
  /** What the stars that were cleared without payment were due. */
  writtenOffMillicents: z.int(),
  /** The share at which they were last cleared. */
  sharePercent: z.int().optional(),
});
export type ClearedOfShow = z.infer<typeof show>;

/** One item for all of a guest's shows, as one payout may clear more than a transaction has writes. */
const schema = fields({
  byShow: z.record(z.string(), show),
  /** The position of the last entry of an earlier release, which names no shows, that is counted. */
  earlierThrough: z.string(),
});
export type ClearedShows = z.infer<typeof schema>;

const clearedShows = entity('cleared shows', schema);

export const clearedShowsSlot = (guestId: string): Slot<ClearedShows> => ({
  ...record(clearedShows, partition('CLEARED', guestId), 'SHOWS'),
  open: (item) => (item ? clearedShows.read(item) : { byShow: {}, earlierThrough: '' }),
});
