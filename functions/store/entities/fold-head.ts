import * as z from 'zod';
import { fields } from '../entity';
import { setting, type ReadOnlySlot } from '../slot';
import { supporterName } from './tallies';

/** The whole ledger, summed. `walletStars` is what all wallets hold together. */
const books = fields({
  entries: z.int(),
  walletStars: z.int(),
  paidCents: z.int(),
  reversedCents: z.int(),
  cardFeeCents: z.int(),
  /** What tippers added for card fees, less what went back to them. */
  coveredFeeCents: z.int().default(0),
  paidOutCents: z.int(),
});
export type Books = z.infer<typeof books>;

/** The live show's goal total and leading supporters. */
const board = fields({
  showId: z.string().nullable(),
  stars: z.int(),
  leaders: z.array(supporterName.extend({ id: z.string(), stars: z.int() })),
});

/** Every fold rewrites this on condition that no other has, which keeps its numbers gapless. */
const schema = fields({
  /** The number of the last fold. */
  fold: z.int(),
  lastSeq: z.int(),
  lastTestSeq: z.int(),
  /** How many messages were kept for guests without going on air. */
  lastUnaired: z.int(),
  books,
  board,
  /** The supporters' tallies may lack what a rush added to them. */
  hasBacklog: z.boolean().optional(),
  /** A webhook wants gifts, so new alerts must wake it. */
  feedFollowed: z.boolean().optional(),
});
export type FoldHead = z.infer<typeof schema>;

export const foldHeadSlot: () => ReadOnlySlot<FoldHead> = setting('fold-head', schema, {
  fold: 0,
  lastSeq: 0,
  lastTestSeq: 0,
  lastUnaired: 0,
  books: {
    entries: 0,
    walletStars: 0,
    paidCents: 0,
    reversedCents: 0,
    cardFeeCents: 0,
    coveredFeeCents: 0,
    paidOutCents: 0,
  },
  board: { showId: null, stars: 0, leaders: [] },
});
