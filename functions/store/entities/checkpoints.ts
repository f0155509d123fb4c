import { deflateSync, inflateSync } from 'node:zlib';
import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list, walk } from '../query';
import { record, setting, type Slot } from '../slot';

/**
 * An entry takes its time just before it commits, and reaches the ledger's index just after. So
 * the books treat the ledger as complete only up to this long ago.
 */
export const COMPLETE_AFTER_MS = 10 * 60_000;

const count = z.int().default(0);

const totals = z.object({
  entries: count,
  payments: count,
  paidCents: count,
  coveredFeeCents: count,
  reversedCents: count,
  chargedBackCents: count,
  /** Stripe's own figures, and the estimates of the payments that have none. */
  trueFeeCents: count,
  estimatedFeeCents: count,
  estimatedPayments: count,
  disputeFeeCents: count,
  outsideMillicents: count,
  /** What wallets gained or lost, by cause. */
  boughtStars: count,
  reversedStars: count,
  adjustedStars: count,
  givenStars: count,
});
export type Totals = z.infer<typeof totals>;

const guest = z.object({
  sharePercent: z.int(),
  /** Earned, whether paid for or not. */
  stars: count,
  /** Of what is not yet cleared. */
  valueMillicents: count,
  premiumMillicents: count,
  paidCents: count,
  transferredCents: count,
  writtenOffCents: count,
  shareChangeCents: count,
});
export type GuestStanding = z.infer<typeof guest>;

const standing = z.object({
  /** It sums every entry and fee before this time. */
  at: z.string(),
  totals,
  guests: z.record(z.string(), guest),
  /** Only a reversal takes a wallet below zero, so only wallets that had one are followed. */
  wallets: z.record(z.string(), z.object({ stars: z.int(), reversedAt: z.string() })),
});
export type Standing = z.infer<typeof standing>;

/** Before any entry. */
export const BEGINNING = new Date(0).toISOString();

export const firstStanding = (): Standing =>
  standing.parse({ at: BEGINNING, totals: {}, guests: {}, wallets: {} });

export const newGuestStanding = (sharePercent: number): GuestStanding =>
  guest.parse({ sharePercent });

/** Deflated, so that thousands of guests fit in one item. */
const checkpoints = entity('checkpoint', z.base64());

export const packed = (value: Standing): string =>
  deflateSync(JSON.stringify(value)).toString('base64');

export const checkpointSlot = (at: string): Slot<string | undefined> =>
  record(checkpoints, partition('CHECKPOINTS'), at);

/** The latest one at or before a time. */
export async function checkpointBy(at: string): Promise<Standing | undefined> {
  const range = { before: `${at}#`, descending: true };
  const [text] = await list(checkpoints, partition('CHECKPOINTS'), range, 1);
  if (!text) return undefined;
  return standing.parse(JSON.parse(inflateSync(Buffer.from(text, 'base64')).toString()));
}

export async function* checkpointTimesAfter(after: string): AsyncGenerator<string> {
  for await (const { sk } of walk(partition('CHECKPOINTS'), { after })) yield sk;
}

/** Rises before checkpoints are discarded, so that none that was worked out earlier is saved. */
export const booksEditionSlot = setting('books-edition', fields({ number: z.int() }), {
  number: 0,
});

/** When the sweep next brings the checkpoints up to date. */
export const closingSlot = setting('books-closing', fields({ dueAt: z.string() }), {
  dueAt: BEGINNING,
});
