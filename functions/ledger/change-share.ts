import { limits } from '#shared/limits';
import { proportion } from '#shared/money';
import { owedMillicents, total } from '#shared/owed';
import { now, randomId } from '../base/ids';
import { conflict } from '../base/refusal';
import { addCleared, withEarlierClearings } from '../guests/cleared-shows';
import { owedOf } from '../guests/guests';
import { openShows } from '../guests/open-shows';
import { earnedWithUnfolded } from '../guests/unfolded-earnings';
import { activity } from '../store/entities/activity';
import { clearedShowsSlot } from '../store/entities/cleared-shows';
import type { GuestProfile } from '../store/entities/guests';
import { rulesSlot } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';
import { book } from '../store/ledger-writes';
import type { Transaction } from '../store/transaction';

interface NewShare {
  sharePercent: number;
  appliesTo: 'unpaid' | 'future';
}

function earlierSharesAfter(guest: GuestProfile, { appliesTo }: NewShare, until: string) {
  if (appliesTo === 'unpaid') return [];
  if (guest.earlierShares.length >= limits.earlierShares) {
    throw conflict(
      'too_many',
      `A guest keeps at most ${limits.earlierShares} earlier shares. Pay ${guest.name}, then apply the new share to unpaid stars too.`,
    );
  }
  return [...guest.earlierShares, { until, percent: guest.sharePercent }];
}

/** Books a guest's new share, and returns their profile for the caller to save. */
export async function changeShare(
  tx: Transaction,
  admin: UserProfile,
  guest: GuestProfile,
  change: NewShare,
): Promise<GuestProfile> {
  const { id: guestId, name, sharePercent: fromPercent } = guest;
  const { sharePercent: toPercent, appliesTo } = change;
  const [[stored, { currency }], earned] = await Promise.all([
    tx.readAll([clearedShowsSlot(guestId), rulesSlot()]),
    earnedWithUnfolded(guestId),
  ]);
  const at = now();
  const owed = owedOf(guest, earned);
  const keepsEarlier = owed.premiumMillicents !== 0 || guest.earlierShares.length > 0;
  if (toPercent === fromPercent && (appliesTo === 'future' || !keepsEarlier)) return guest;

  const cleared = await withEarlierClearings(guest, stored);
  const open = await openShows({ id: guestId, owed }, cleared);
  const premiumGained = (holding: typeof owed): number =>
    appliesTo === 'unpaid'
      ? 0 - holding.premiumMillicents
      : proportion(holding.valueMillicents, fromPercent, 100) -
        proportion(holding.valueMillicents, toPercent, 100);
  const premiumMillicents = premiumGained(owed);

  // A show's record counts the premium that has left it. The newest takes what rounding leaves.
  const shows = open.map((show) => ({
    ...total([]),
    showId: show.showId,
    paidCents: 0,
    premiumMillicents: 0 - premiumGained(show),
  }));
  const newest = shows.at(-1);
  if (newest) newest.premiumMillicents -= premiumMillicents + total(shows).premiumMillicents;
  tx.save(clearedShowsSlot(guestId), addCleared(cleared, shows));

  const owedChangeMillicents =
    owedMillicents(owed, toPercent) + premiumMillicents - owedMillicents(owed, fromPercent);
  const scope = appliesTo === 'future' ? ', for future gifts only' : '';
  tx.add(
    ...book([
      {
        id: `s${randomId()}`,
        account: `guest:${guestId}`,
        kind: 'share',
        at,
        amount: 0,
        holder: name,
        currency,
        share: {
          guestId,
          fromPercent,
          toPercent,
          appliesTo,
          owedChangeMillicents,
          premiumMillicents,
        },
        by: admin.username,
      },
    ]),
    activity(
      admin,
      'money',
      `Changed ${name}'s share from ${fromPercent}% to ${toPercent}%${scope}`,
      { about: [guest] },
    ),
  );
  return {
    ...guest,
    sharePercent: toPercent,
    premiumMillicents: guest.premiumMillicents + premiumMillicents,
    earlierShares: earlierSharesAfter(guest, change, at),
  };
}
