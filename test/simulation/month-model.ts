// What each month's books must say, from the rules alone.

import type { Clearing, Range } from './guest-model';
import { keptParts, lostCents, lostStars, sum, type Model } from './model';

/** Nine hours ahead of UTC all year, so a month's first hours are UTC's last of the one before. */
export const TIME_ZONE = 'Asia/Tokyo';
const AHEAD_MS = 9 * 3_600_000;
/** December, so that a year ends too. */
const FIRST = { year: 2027, month: 11 };

const midnightMs = (month: number, day: number): number =>
  Date.UTC(FIRST.year, FIRST.month + month, day);

export const startOfMonthMs = (month: number): number => midnightMs(month, 1) - AHEAD_MS;

export function daysOf(month: number): { from: string; to: string } {
  const day = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
  return { from: day(midnightMs(month, 1)), to: day(midnightMs(month + 1, 0)) };
}

/** By their paths in the reply. */
export type Figures = Record<string, number | Range>;

export const rangeOf = (figure: number | Range = 0): Range =>
  typeof figure === 'number' ? [figure, figure] : figure;

const total = (ranges: Range[]): Range => [sum(ranges, (r) => r[0]), sum(ranges, (r) => r[1])];

/** All that has moved since the start, but for card fees. */
export function movedSoFar(model: Model) {
  const { payments, gifts, adjustments, outsideTips } = model;
  const packages = payments.filter(({ userId }) => userId);
  const guests = [...model.guests.values()];
  const cleared = (manner: Clearing['manner']): number =>
    sum(
      guests.flatMap(({ clearings }) => clearings).filter((each) => each.manner === manner),
      ({ cents, returnedCents }) => cents - returnedCents,
    );
  return {
    payments: payments.length,
    paidCents: sum(payments, ({ cents }) => cents),
    reversedCents: sum(payments, lostCents),
    disputeFeeCents: sum(payments, ({ disputeFeeCents = 0 }) => disputeFeeCents),
    outsideCents: Math.floor(sum(outsideTips.flatMap(keptParts), ({ value }) => value) / 1_000),
    paidOutCents: cleared('hand') + cleared('transfer'),
    transferredCents: cleared('transfer'),
    writtenOffCents: cleared('write-off'),
    shareChangeCents: total(guests.map(({ shareChangeCents }) => shareChangeCents)),
    'walletStars.bought': sum(packages, ({ stars }) => stars),
    'walletStars.reversed': -sum(packages, lostStars),
    'walletStars.adjusted': sum(adjustments, ({ amount }) => amount),
    'walletStars.given': sum(gifts, ({ takenBack, cost }) => takenBack - cost),
  };
}

export interface Closing {
  moved: ReturnType<typeof movedSoFar>;
  balances: Figures;
}

/** The model as it stands, for a month that ends now. */
export function closingOf(model: Model): Closing {
  const wallets = [...model.wallets().values()];
  const unspentStars = sum(wallets, (stars) => Math.max(0, stars));
  const debtStars = sum(wallets, (stars) => Math.max(0, -stars));
  const guests = model.earnings().map(({ guest, earned }) => guest.balanceCents(earned));
  return {
    moved: movedSoFar(model),
    balances: {
      unspentStars,
      unspentCents: Math.floor(model.valueOf(unspentStars) / 1_000),
      debtStars,
      debtCents: Math.floor(model.valueOf(debtStars) / 1_000),
      owedCents: total(guests.map(([low, high]) => [Math.max(0, low), Math.max(0, high)])),
      overpaidCents: total(guests.map(([low, high]) => [Math.max(0, -high), Math.max(0, -low)])),
    },
  };
}

/** A month's figures today: as they were when it ended, but with the fees that are known by now. */
export function figuresOf(
  model: Model,
  month: number,
  closing: Closing,
  opening?: Closing,
): Figures {
  const feesOf = (isIn: (paidIn: number) => boolean) =>
    model.payments.filter((order) => isIn(order.month)).map(({ fee }) => fee);
  const cents = (fees: ReturnType<typeof feesOf>): number =>
    sum(fees, (fee) => (fee.known ? fee.trueCents : fee.estimateCents));
  const fees = feesOf((paidIn) => paidIn === month);
  const estimated = fees.filter(({ known }) => !known);
  const { paidCents, reversedCents, disputeFeeCents, outsideCents, paidOutCents } = closing.moved;
  const feeCents = disputeFeeCents + cents(feesOf((paidIn) => paidIn <= month));

  const figures: Figures = {
    cardFeeCents: cents(fees),
    stillEstimatedCents: cents(estimated),
    stillEstimatedPayments: estimated.length,
    'closing.heldCents': paidCents - reversedCents - feeCents + outsideCents - paidOutCents,
  };
  const before: Figures = opening?.moved ?? {};
  for (const [name, figure] of Object.entries(closing.moved)) {
    const [is, was] = [rangeOf(figure), rangeOf(before[name])];
    figures[name] = [is[0] - was[0], is[1] - was[1]];
  }
  for (const [name, figure] of Object.entries(closing.balances)) {
    figures[`closing.${name}`] = figure;
    figures[`opening.${name}`] = opening?.balances[name] ?? 0;
  }
  return figures;
}
