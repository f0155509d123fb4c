import type { Due } from '#shared/contracts/payouts';
import type { Reply } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { dueCents, isOwed, isSettled } from '#shared/owed';
import { searchFor } from '#shared/text';
import { allGuests, type FullGuest } from '../guests/guests';
import { connectSlot, payeeSlot } from '../store/entities/payees';
import { listLatestStatements } from '../store/entities/statements';
import { read, readAll } from '../store/table';
import { usable } from './payees';
import { flaggedStars, riskyStars, type Risks } from './risky-stars';
import { guestsToShow } from './unsettled-guests';

type Payouts = Reply<'GET /api/admin/payouts'>;

const LATEST_STATEMENTS = 50;

function dueOf(guests: FullGuest[], risks: Risks): Due[] {
  return guests
    .filter(({ deletedAt, owed }) => !deletedAt || !isSettled(owed))
    .map((guest) => ({
      guest,
      deleted: guest.deletedAt !== null,
      hasLink: guest.hasLink,
      ...guest.owed,
      amountCents: dueCents(guest.owed, guest.sharePercent),
      ...flaggedStars(risks, guest),
    }));
}

/** Every guest and every debt. */
export async function allPayouts(): Promise<Payouts> {
  const [guests, risks, statements] = await Promise.all([
    allGuests(),
    riskyStars(),
    listLatestStatements(LATEST_STATEMENTS),
  ]);
  return { due: dueOf(guests, risks), debts: risks.debts, statements };
}

/** One page of guests, the unsettled ones first, with the totals of all. A search reads every guest. */
export async function payoutsPage(page: number, limit: number, search: string): Promise<Payouts> {
  const [{ guests, whole }, risks, statements, connect] = await Promise.all([
    search ? allGuests().then((all) => ({ guests: all, whole: true })) : guestsToShow(),
    riskyStars(),
    listLatestStatements(LATEST_STATEMENTS),
    read(connectSlot()),
  ]);
  const all = dueOf(guests, risks);
  // One guest's balance below zero does not lower what the others are due.
  const sum = (field: 'amountCents' | 'stars' | 'disputedStars' | 'unfundedStars'): number =>
    all.reduce((sofar, due) => sofar + Math.max(0, due[field]), 0);

  const matches = searchFor(search);
  // By name and not by amount, so that rows stay under the pointer while gifts come in.
  const found = all
    .filter(({ guest }) => matches(guest.name, guest.email))
    .sort((a, b) => Number(isSettled(a)) - Number(isSettled(b)));
  const shown = found.slice((page - 1) * limit, page * limit);
  const payees = await readAll(
    connect.enabled ? shown.map(({ guest }) => payeeSlot(guest.id)) : [],
  );
  return {
    due: shown.map((due, at) => ({ ...due, account: usable(payees[at]) })),
    debts: risks.debts.slice(0, limits.debtsListed),
    statements,
    pagination: { page, limit, total: found.length },
    summary: {
      guestsOwed: guests.filter(({ owed, sharePercent }) => isOwed(owed, sharePercent)).length,
      amountCents: sum('amountCents'),
      stars: sum('stars'),
      disputedStars: sum('disputedStars'),
      unfundedStars: sum('unfundedStars'),
      debts: risks.debts.length,
      listsEveryGuest: whole,
      connect: connect.enabled,
    },
  };
}
