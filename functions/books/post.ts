import { MILLICENTS_PER_CENT } from '#shared/money';
import { addUp } from '../base/add-up';
import { cardCountsOf } from '../fold/projections/books';
import { isDisputeEntry } from '../ledger/order-entries';
import { owedChangesOf } from '../ledger/owed-changes';
import {
  newGuestStanding,
  type GuestStanding,
  type Standing,
  type Totals,
} from '../store/entities/checkpoints';
import {
  listEntries,
  partsOf,
  positionOf,
  walletOwner,
  type Entry,
} from '../store/entities/entries';
import type { FeeEntry } from '../store/entities/fees';
import { guestSlot } from '../store/entities/guests';
import { read } from '../store/table';

// How each line of the ledger changes a standing. Lines come oldest first.

export const wholeCents = (millicents: number): number =>
  Math.trunc(millicents / MILLICENTS_PER_CENT) || 0;

const walletTotals: Partial<Record<Entry['kind'], keyof Totals>> = {
  purchase: 'boughtStars',
  reversal: 'reversedStars',
  gift: 'givenStars',
  'take-back': 'givenStars',
};

function totalsOf(entry: Entry): Partial<Totals> {
  const { kind, account, amount, outside, earning } = entry;
  const { cardFeeCents, ...card } = cardCountsOf(entry);
  const payments = Number(kind === 'purchase');
  return {
    ...card,
    entries: 1,
    payments,
    estimatedPayments: payments,
    estimatedFeeCents: cardFeeCents,
    chargedBackCents: isDisputeEntry(entry) ? card.reversedCents : 0,
    outsideMillicents: outside && earning?.valueMillicents,
    [walletTotals[kind] ?? 'adjustedStars']: walletOwner(account) ? amount : 0,
  };
}

/** The profile is read first, so that a change in between is found among the entries. */
async function firstShareOf(guestId: string): Promise<number> {
  const profile = await read(guestSlot(guestId));
  const first = (await listEntries(`guest:${guestId}`)).findLast(({ share }) => share);
  return first?.share?.fromPercent ?? profile?.sharePercent ?? 100;
}

async function postToGuests({ guests }: Standing, entry: Entry): Promise<void> {
  const { kind, earning, clearing, share, transfer, amountCents = 0 } = entry;
  const standingOf = async (id: string): Promise<GuestStanding> =>
    (guests[id] ??= newGuestStanding(await firstShareOf(id)));

  for (const { guestId, stars, valueMillicents, premiumMillicents } of earning
    ? partsOf(earning)
    : [])
    guests[guestId] = addUp(await standingOf(guestId), {
      stars,
      valueMillicents,
      premiumMillicents,
    });

  const guestId = (clearing ?? share)?.guestId;
  if (!guestId) return;
  const guest = await standingOf(guestId);
  const [change] = owedChangesOf(entry, () => guest.sharePercent);
  const changeCents = wholeCents(change?.owedMillicents ?? 0);
  guests[guestId] = share
    ? addUp(
        { ...guest, sharePercent: share.toPercent },
        { premiumMillicents: share.premiumMillicents, shareChangeCents: changeCents },
      )
    : addUp(guest, {
        valueMillicents: -(clearing?.valueMillicents ?? 0),
        premiumMillicents: -(clearing?.premiumMillicents ?? 0),
        paidCents: amountCents,
        transferredCents: transfer ? amountCents : 0,
        writtenOffCents: kind === 'write-off' ? -changeCents : 0,
      });
}

async function postToWallet({ wallets }: Standing, entry: Entry): Promise<void> {
  const clerkId = walletOwner(entry.account);
  if (!clerkId) return;
  const followed = wallets[clerkId];
  if (followed) followed.stars += entry.amount;
  if (entry.kind !== 'reversal') return;

  const stars =
    followed?.stars ??
    (await listEntries(entry.account))
      .filter((each) => positionOf(each) <= positionOf(entry))
      .reduce((sum, { amount }) => sum + amount, 0);
  wallets[clerkId] = { stars, reversedAt: entry.at };
}

export async function postEntry(standing: Standing, entry: Entry): Promise<void> {
  standing.totals = addUp(standing.totals, totalsOf(entry));
  await postToGuests(standing, entry);
  await postToWallet(standing, entry);
}

export function postFee(standing: Standing, { kind, feeCents, estimateCents = 0 }: FeeEntry): void {
  standing.totals = addUp(
    standing.totals,
    kind === 'dispute'
      ? { disputeFeeCents: feeCents }
      : { trueFeeCents: feeCents, estimatedFeeCents: -estimateCents, estimatedPayments: -1 },
  );
}
