import type { Balances, Books, GuestTotals } from '#shared/contracts/books';
import { centsPerUnit } from '#shared/minor-units';
import { proportion } from '#shared/money';
import { owedMillicents } from '#shared/owed';
import { now } from '../base/ids';
import {
  newGuestStanding,
  type GuestStanding,
  type Standing,
  type Totals,
} from '../store/entities/checkpoints';
import { guestSlot } from '../store/entities/guests';
import { pastRateAt } from '../store/entities/rates';
import type { Rules } from '../store/entities/settings';
import { readAll } from '../store/table';
import { boundsOf, type Period } from './period';
import { wholeCents } from './post';
import { standingsAt } from './standings';

/** A request sums for no longer than this, far inside the gateway's 30 s, and then hands back. */
const SUMMING_MS = 10_000;

const sum = <T>(all: T[], valueOf: (each: T) => number): number =>
  all.reduce((total, each) => total + valueOf(each), 0);

/** What the payouts page would call due or, below zero, what was overpaid. */
function balanceCents(guest: GuestStanding): number {
  return wholeCents(owedMillicents(guest, guest.sharePercent));
}

function netCents(totals: Totals): number {
  const feeCents = totals.trueFeeCents + totals.estimatedFeeCents + totals.disputeFeeCents;
  return totals.paidCents - totals.reversedCents - feeCents;
}

async function balancesOf(
  { at, totals, guests, wallets }: Standing,
  rules: Rules,
): Promise<Balances> {
  const rate = (await pastRateAt(at)) ?? rules.conversionRate;
  const worth = (stars: number): number => proportion(stars, centsPerUnit(rules.currency), rate);
  const balances = Object.values(guests).map(balanceCents);
  const debtStars = sum(Object.values(wallets), ({ stars }) => Math.max(0, -stars));
  const { boughtStars, reversedStars, adjustedStars, givenStars } = totals;
  const unspentStars = boughtStars + reversedStars + adjustedStars + givenStars + debtStars;
  const paidOutCents = sum(Object.values(guests), ({ paidCents }) => paidCents);
  const heldCents = netCents(totals) + wholeCents(totals.outsideMillicents) - paidOutCents;
  return {
    heldCents,
    owedCents: sum(balances, (cents) => Math.max(0, cents)),
    overpaidCents: sum(balances, (cents) => Math.max(0, -cents)),
    unspentStars,
    unspentCents: worth(unspentStars),
    debtStars,
    debtCents: worth(debtStars),
    producerCents: heldCents - sum(balances, (cents) => cents) - worth(unspentStars),
  };
}

/** Earnings are what moved a guest's balance besides payouts and write-offs, so no rounding is left over. */
function guestFigures(opening: Standing, closing: Standing) {
  return Object.entries(closing.guests).map(([id, after]) => {
    const before = opening.guests[id] ?? newGuestStanding(0);
    const change = (name: keyof GuestStanding): number => after[name] - before[name];
    const [openingCents, closingCents] = [balanceCents(before), balanceCents(after)];
    return {
      id,
      stars: change('stars'),
      openingCents,
      earnedCents: closingCents - openingCents + change('paidCents') + change('writtenOffCents'),
      shareChangeCents: change('shareChangeCents'),
      paidCents: change('paidCents'),
      transferredCents: change('transferredCents'),
      writtenOffCents: change('writtenOffCents'),
      closingCents,
    };
  });
}

function standingsOf(period: Period, deadlineMs = Date.now() + SUMMING_MS) {
  const { start, end } = boundsOf(period);
  return standingsAt([start, end], { timeZone: period.timeZone, deadlineMs });
}

/** Undefined while a long ledger is still being summed. */
export async function readBooks(period: Period, rules: Rules): Promise<Books | undefined> {
  const standings = await standingsOf(period);
  if (!standings) return undefined;
  const [before, after] = standings;
  const [opening, closing] = await Promise.all([
    balancesOf(before, rules),
    balancesOf(after, rules),
  ]);
  const change = (name: keyof Totals): number => after.totals[name] - before.totals[name];
  const guests = guestFigures(before, after);
  return {
    ...period,
    currency: rules.currency,
    ended: after.at <= now(),
    opening,
    closing,
    payments: change('payments'),
    paidCents: change('paidCents'),
    coveredFeeCents: change('coveredFeeCents'),
    reversedCents: change('reversedCents'),
    chargedBackCents: change('chargedBackCents'),
    cardFeeCents: change('trueFeeCents') + change('estimatedFeeCents'),
    stillEstimatedCents: change('estimatedFeeCents'),
    stillEstimatedPayments: change('estimatedPayments'),
    disputeFeeCents: change('disputeFeeCents'),
    netCents: netCents(after.totals) - netCents(before.totals),
    outsideCents:
      wholeCents(after.totals.outsideMillicents) - wholeCents(before.totals.outsideMillicents),
    guestEarnedCents: sum(guests, (guest) => guest.earnedCents),
    shareChangeCents: sum(guests, (guest) => guest.shareChangeCents),
    writtenOffCents: sum(guests, (guest) => guest.writtenOffCents),
    paidOutCents: sum(guests, (guest) => guest.paidCents),
    transferredCents: sum(guests, (guest) => guest.transferredCents),
    producerCents: closing.producerCents - opening.producerCents,
    walletStars: {
      bought: change('boughtStars'),
      reversed: change('reversedStars'),
      adjusted: change('adjustedStars'),
      given: change('givenStars'),
    },
  };
}

/** The guests with any money or stars in a period, the best paid first. Names are read for one page only. */
export async function readGuestTotals(
  period: Period,
  { page, limit }: { page: number; limit: number },
  deadlineMs?: number,
): Promise<{ guests: GuestTotals[]; total: number } | undefined> {
  const standings = await standingsOf(period, deadlineMs);
  if (!standings) return undefined;
  const all = guestFigures(...standings)
    .filter((figures) =>
      Object.values(figures).some((value) => value !== figures.id && value !== 0),
    )
    .sort(
      (a, b) =>
        b.paidCents - a.paidCents || b.earnedCents - a.earnedCents || a.id.localeCompare(b.id),
    );
  const rows = all.slice((page - 1) * limit, page * limit);
  const profiles = await readAll(rows.map(({ id }) => guestSlot(id)));
  const guests = rows.map((figures, index) => {
    const { name = figures.id, email = null } = profiles[index] ?? {};
    return { ...figures, name, email };
  });
  return { guests, total: all.length };
}
