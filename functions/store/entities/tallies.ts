import * as z from 'zod';
import { fields } from '../entity';
import { partition } from '../keys';
import { take, walk, type Range } from '../query';
import { tallyKind } from '../tally';
import { bundledTallyKind } from '../tally-bundle';

/** What each guest has earned, over all shows. */
export const guestTallies = tallyKind({
  name: 'EARNED',
  subject: 'guest',
  perShow: false,
  counts: ['stars', 'valueMillicents', 'premiumMillicents', 'gifts', 'reversedStars'],
});

/** In the `due` index: the tallies of guests who may be owed something, or have had too much. */
export const unsettledGuests = (): string => partition('UNSETTLED-GUESTS');

/** Until this migration has finished, that list lacks guests whose tally an earlier release wrote. */
export const UNSETTLED_MIGRATION = 'guest-balances';

export async function listUnsettledGuestIds(): Promise<string[]> {
  return (await take(walk(unsettledGuests(), { index: 'due' }))).map(({ sk }) => sk);
}

/** What each guest got in a show from gifts to them alone. */
export const showGuestTallies = tallyKind({
  name: 'SHOW-GUESTS',
  subject: 'guest',
  perShow: true,
  counts: ['stars', 'valueMillicents', 'premiumMillicents', 'gifts', 'feeStars'],
});

/** Each guest's parts of a show's gifts to the whole panel. */
export const panelTallies = bundledTallyKind({
  name: 'SHOW-PANEL',
  subject: 'guest',
  counts: ['stars', 'valueMillicents', 'premiumMillicents', 'gifts'],
});

/** A show's gifts to the whole panel and to the show itself, by recipient, each counted once. */
export const sharedTallies = tallyKind({
  name: 'SHOW-SHARED',
  subject: 'gifts to the',
  perShow: true,
  counts: ['stars', 'valueMillicents', 'gifts', 'feeStars'],
});

/** A show's timeline, by the minute's start. */
export const minuteTallies = tallyKind({
  name: 'SHOW-MINUTES',
  subject: 'minute',
  perShow: true,
  counts: ['stars', 'payments', 'paidCents', 'reversedCents', 'cardFeeCents', 'coveredFeeCents'],
});

/** The minutes of a show's timeline, newest first, read only as far as they are needed. */
export async function* activeMinutes(
  showId: string,
  range: Range,
): AsyncGenerator<{ at: string }, void> {
  const { pk } = minuteTallies.slot('', showId).key;
  for await (const { sk } of walk(pk, { ...range, descending: true, expected: 1 }))
    yield { at: sk };
}

export const supporterName = fields({
  /** As typed. Mask it before it goes on air. */
  name: z.string(),
  senderId: z.string(),
  /** An alert has carried this name, so the overlay may list it. */
  aired: z.boolean(),
  /** Card tips add up by name. This is the last other sender whose alert carried it. */
  namesakeId: z.string().optional(),
});
export type SupporterName = z.infer<typeof supporterName>;

export const supporterTallies = tallyKind({
  name: 'SHOW-SUPPORTERS',
  subject: 'supporter',
  perShow: true,
  sharded: true,
  counts: ['stars'],
  about: fields({ supporter: supporterName.optional() }),
});
