import * as z from 'zod';
import { recipients } from '#shared/panel';
import { entity, fields } from '../entity';
import { allShards, partition } from '../keys';
import { list, walk, walkShards, type Range } from '../query';
import { record, type ReadOnlySlot } from '../slot';
import type { Write } from '../transaction';

/** Whose books an entry is in: a user's wallet, one card or outside tip, or a guest's clearings. */
export const account = z.templateLiteral([z.enum(['user', 'order', 'guest']), ':', z.string()]);
export type Account = z.infer<typeof account>;

/** What a gift says, as it was typed. */
export const note = fields({
  name: z.string(),
  message: z.string(),
  anonymous: z.boolean(),
  /** The name was typed for this gift, and is not that of an account. */
  typedName: z.boolean(),
  /** Stands for the user or device, without naming them. A ban is on this. */
  senderId: z.string(),
});
export type Note = z.infer<typeof note>;

/** One guest's share of an earning. */
const part = fields({
  guestId: z.string(),
  stars: z.int(),
  valueMillicents: z.int(),
  /** Only where a gift that keeps an earlier share is reversed: see `Holding` in shared/owed.ts. */
  premiumMillicents: z.int().optional(),
});
export type Part = z.infer<typeof part>;

/** What a guest, the whole panel or the show earned or lost, with its value frozen. */
export const earning = fields({
  /** It has either this or a `recipient`. */
  guestId: z.string().optional(),
  recipient: z.enum(recipients).optional(),
  /** Or what the books call the recipient. */
  guestName: z.string(),
  /** For the whole panel, in seat order. They add up to its stars and its value. */
  parts: z.array(part).optional(),
  stars: z.int(),
  valueMillicents: z.int(),
  /** As a part's, for an earning that is one guest's alone. */
  premiumMillicents: z.int().optional(),
  /** Whose place among the top supporters this counts toward. Never set on an anonymous gift. */
  supporterId: z.string().optional(),
  /** What it counts for, as decided when it was accepted. Its reversals carry the same. */
  roundId: z.string().optional(),
  vote: fields({ pollId: z.string(), optionId: z.string() }).optional(),
});
export type Earning = z.infer<typeof earning>;

/** What each guest has of an earning. The show's own is owed to nobody. */
export function partsOf(whole: Earning): Part[] {
  const { guestId, parts, stars, valueMillicents, premiumMillicents } = whole;
  return parts ?? (guestId ? [{ guestId, stars, valueMillicents, premiumMillicents }] : []);
}

/** What was cleared of one show's earnings. `paidCents` add up to the entry's `amountCents`. */
const clearedShow = fields({
  showId: z.string(),
  stars: z.int(),
  valueMillicents: z.int(),
  premiumMillicents: z.int(),
  paidCents: z.int(),
});
export type ClearedShow = z.infer<typeof clearedShow>;

/** What a payout or write-off cleared. In a `payout-return` every sign is the other way. */
const clearing = fields({
  guestId: z.string(),
  valueMillicents: z.int(),
  premiumMillicents: z.int().optional(),
  /** The guest's share at the time. Earlier releases recorded neither this nor the shows. */
  sharePercent: z.int().optional(),
  shows: z.array(clearedShow).optional(),
});

/** A change of a guest's share. It moves no stars, and counts in the month in which it was made. */
const share = fields({
  guestId: z.string(),
  fromPercent: z.int(),
  toPercent: z.int(),
  appliesTo: z.enum(['unpaid', 'future']),
  /** How much more the guest is owed because of it. 0 if it applies to future gifts only. */
  owedChangeMillicents: z.int(),
  /** What it added to the guest's premium. */
  premiumMillicents: z.int(),
});

/** A line of the ledger. Its amounts never change, and only an erasure changes its words. */
const schema = fields({
  id: z.string(),
  account,
  /**
   * A transfer starts as a `payout`. If it fails or is reversed, in whole or in part, a
   * `payout-return` gives the stars back: its `amountCents` is below zero.
   */
  kind: z.enum([
    'purchase',
    'gift',
    'reversal',
    'adjustment',
    'take-back',
    'payout',
    'write-off',
    'payout-return',
    'share',
  ]),
  at: z.string(),
  /** Signed stars. In a user's account, exactly what the wallet gained. */
  amount: z.int(),
  /** The account holder's name at the time. */
  holder: z.string(),
  showId: z.string().optional(),
  earning: earning.optional(),
  clearing: clearing.optional(),
  share: share.optional(),
  /**
   * On a payout by Stripe Connect and on its returns. The payout is booked before Stripe is asked,
   * so only `transferSlot(id)` has its `stripeId`. A return has it too, unless the transfer failed.
   */
  transfer: fields({ id: z.string(), stripeId: z.string().optional() }).optional(),
  /** For a payout by hand: the day on which the admin says that it was paid, and their reference. */
  paidOn: z.string().optional(),
  reference: z.string().optional(),
  /** On a tip's reversal or a take-back: when its gift was booked. Earlier releases left it out. */
  giftAt: z.string().optional(),
  note: note.optional(),
  /** The alert waits for a moderator. */
  held: z.boolean().optional(),
  /** It began after its show had ended, and so plays no alert. */
  late: z.boolean().optional(),
  /**
   * On a `gift` whose money was taken elsewhere, and on the `take-back` that voids it. Both have an
   * `earning` and an `amount` of 0, and neither has an order or cents: no card or wallet took part.
   */
  outside: fields({ source: z.string(), externalId: z.string().optional() }).optional(),
  feeStars: z.int().optional(),
  orderId: z.string().optional(),
  /** Releases before currencies knew only dollars. */
  currency: z.string().default('usd'),
  amountCents: z.int().optional(),
  /** The part of `amountCents` that covers the card fee, with the same sign. */
  coveredFeeCents: z.int().optional(),
  /** The refunds or disputes behind a reversal. Earlier releases did not record them. */
  stripeIds: z.array(z.string()).optional(),
  /** A purchase's estimated card fee, by the setting when it was booked. */
  cardFeeCents: z.int().optional(),
  /** A package's name, an admin's reason, or the cause of a reversal. */
  reason: z.string().optional(),
  by: z.string().optional(),
  fingerprint: z.string().optional(),
  /** The wallet's balance right after a gift, unless the gift raced with another change. */
  balance: z.int().optional(),
});
export type Entry = z.infer<typeof schema>;

export const entries = entity('entry', schema);

/** The stream's filter passes sort keys with this prefix to the fold. */
export const ENTRY_PREFIX = 'ENTRY#';

export function accountPartition(account: Account): string {
  return partition('ACCOUNT', account);
}

/** An entry's place in the ledger's order. */
export function positionOf(entry: Entry): string {
  return `${entry.at}#${entry.id}`;
}

/** Saving an entry again would wipe the fold's mark, and its stars would count twice. */
export const entrySlot = (account: Account, id: string): ReadOnlySlot<Entry | undefined> => ({
  key: { pk: accountPartition(account), sk: ENTRY_PREFIX + id },
  open: (item) => item && entries.read(item),
});

/** Newest first. */
export async function listEntries(account: Account): Promise<Entry[]> {
  const listed = await list(entries, accountPartition(account), { prefix: ENTRY_PREFIX });
  return listed.sort((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
}

/** The ledger between two places or times, newest first unless asked otherwise. */
export async function* walkLedger({
  oldestFirst = false,
  ...range
}: Pick<Range, 'after' | 'before' | 'expected'> & { oldestFirst?: boolean } = {}): AsyncGenerator<
  Entry,
  void
> {
  const items = walkShards(allShards('LEDGER'), {
    ...range,
    index: 'list',
    descending: !oldestFirst,
  });
  for await (const item of items) yield entries.read(item);
}

const takeBackMinutes = entity('take-back time', z.string());

/** A take-back is not in its show's timeline, so this tells a search where in the ledger to look. */
export function takeBackTimeOf(entry: Entry): Write[] {
  if (entry.kind !== 'take-back' || !entry.showId) return [];
  const slot = record(takeBackMinutes, partition('TAKE-BACKS', entry.showId), positionOf(entry));
  return [{ Put: { Item: slot.itemFor(`${entry.at.slice(0, 16)}:00.000Z`) } }];
}

/** The minutes in which a show's gifts were taken back, newest first. */
export async function* takeBackTimes(
  showId: string,
  range: Range,
): AsyncGenerator<{ at: string }, void> {
  for await (const item of walk(partition('TAKE-BACKS', showId), { ...range, descending: true }))
    yield { at: takeBackMinutes.read(item) };
}

const wallet = z.object({
  stars: z.int().default(0),
  /** The number of entries in its account. */
  version: z.int().default(0),
});
export type Wallet = z.infer<typeof wallet>;

export const wallets = entity('wallet', wallet);

/** Its numbers stand beside the keys, where the ledger adds to them. */
export const walletSlot = (clerkId: string): ReadOnlySlot<Wallet> => ({
  key: { pk: accountPartition(`user:${clerkId}`), sk: 'WALLET' },
  open: (item) => wallets.read({ format: item?.format ?? wallets.version, data: item ?? {} }),
});

/** The user whose wallet an account is, if it is one. */
export function walletOwner(account: Account): string | undefined {
  return account.startsWith('user:') ? account.slice('user:'.length) : undefined;
}
