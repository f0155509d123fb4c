import { proportion } from '#shared/money';
import { total } from '#shared/owed';
import { now } from '../base/ids';
import { clearedShowsSlot } from '../store/entities/cleared-shows';
import { entrySlot, type ClearedShow } from '../store/entities/entries';
import { guestSlot } from '../store/entities/guests';
import type { Transfer } from '../store/entities/transfers';
import type { Transaction } from '../store/transaction';
import { bookClearing, type ClearingEntry } from './book-clearing';

type Figure = Exclude<keyof ClearedShow, 'showId'>;

/**
 * What has returned of each show's figure once so many cents have. It rounds running sums, so the
 * shows' cents add up to those that came back, and a whole return leaves nothing behind.
 */
function returnedOf(shows: ClearedShow[], figure: Figure, transfer: Transfer): number[] {
  const { amountCents, returnedCents } = transfer;
  // What stays paid is rounded down, so that the guest is owed every cent that came back.
  const part = (sum: number): number =>
    sum - proportion(sum, amountCents - returnedCents, amountCents);
  let sum = 0;
  return shows.map((show) => {
    const earlier = sum;
    sum += show[figure];
    return part(sum) - part(earlier);
  });
}

/** Gives a guest back the stars for the money that returned between two states of a transfer. */
export async function returnPayout(
  tx: Transaction,
  before: Transfer,
  after: Transfer,
): Promise<void> {
  const { id, guestId, stripeId } = after;
  const account = `guest:${guestId}` as const;
  const [guest, cleared, stored] = await tx.readAll([
    guestSlot(guestId),
    clearedShowsSlot(guestId),
    entrySlot(account, id),
  ]);
  if (!guest || !stored?.clearing?.shows) throw new Error(`Transfer ${id} has no payout.`);
  const payout = stored as ClearingEntry;

  const paid = payout.clearing.shows;
  const shows = paid.map((show) => ({ ...show }));
  for (const figure of ['stars', 'valueMillicents', 'premiumMillicents', 'paidCents'] as const) {
    const [was, is] = [returnedOf(paid, figure, before), returnedOf(paid, figure, after)];
    shows.forEach((show, at) => (show[figure] = (was[at] ?? 0) - (is[at] ?? 0)));
  }
  const { stars, valueMillicents } = total(shows);
  // They are due what they were when they were paid, also if the guest's share has changed since.
  const { sharePercent } = guest;
  for (const show of shows) {
    const apart = payout.clearing.sharePercent - sharePercent;
    show.premiumMillicents += Math.floor((show.valueMillicents * apart) / 100) || 0;
  }
  const { premiumMillicents } = total(shows);

  bookClearing(tx, guest, cleared, {
    id: `${id}-r${after.returns}`,
    account,
    kind: 'payout-return',
    at: now(),
    amount: 0 - stars,
    holder: guest.name,
    currency: payout.currency,
    clearing: { guestId, valueMillicents, premiumMillicents, sharePercent, shows },
    amountCents: before.returnedCents - after.returnedCents,
    transfer: { id, stripeId },
    reason: after.status === 'failed' ? 'Transfer failed' : 'Transfer reversed',
  });
}
