import type { Guest } from '#shared/contracts/guests';
import type { Statement } from '#shared/contracts/payouts';
import { formatMoney } from '#shared/format-money';
import { formatStars, payoutCents, proportion } from '#shared/money';
import { now } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import type { Attempt } from '../base/attempt';
import { fullGuest, type FullGuest } from '../guests/guests';
import { showStarsOf } from '../guests/show-scores';
import { activity } from '../store/entities/activity';
import { book } from '../store/ledger-writes';
import { guestSlot, statementSlot } from '../store/entities/guests';
import { once } from '../store/entities/receipts';
import { lineupSlot } from '../store/entities/shows';
import { guestTallies } from '../store/entities/tallies';
import type { UserProfile } from '../store/entities/users';
import { rulesSlot } from '../store/entities/settings';

/** What the admin saw. With no `stars`, all that is owed now is cleared. */
interface Seen {
  stars?: number;
  starsCleared?: number;
  expectedAmountCents?: number;
}

function starsToClear({ name, starsCleared, owed }: FullGuest, seen: Seen): number {
  if (seen.starsCleared !== undefined && seen.starsCleared !== starsCleared) {
    throw conflict(
      'already_cleared',
      `Someone has just cleared ${name}'s stars. Check what is still owed.`,
    );
  }
  if (owed.stars <= 0) throw conflict('nothing_owed', 'No stars to clear');
  if (seen.stars !== undefined && seen.stars > owed.stars) {
    throw conflict('fewer_owed', `${name} is now owed only ${formatStars(owed.stars)}.`);
  }
  return seen.stars ?? owed.stars;
}

/** Clears stars that a guest is owed. It never writes their tally, so it cannot collide with gifts. */
export function clearStars(
  admin: UserProfile,
  attempt: Attempt,
  guestId: string,
  kind: 'payout' | 'write-off',
  seen: Seen,
): Promise<{ guest: Guest; statement: Statement }> {
  return once(attempt, async (tx) => {
    const [profile, earned, lineup, { currency }] = await tx.readAll([
      guestSlot(guestId),
      guestTallies.slot(guestId),
      lineupSlot(),
      rulesSlot(),
    ]);
    if (!profile) throw notFound('That guest');
    const guest = fullGuest(profile, lineup, earned);
    const { owed, name, sharePercent } = guest;
    const stars = starsToClear(guest, seen);
    const valueMillicents = proportion(Math.max(owed.valueMillicents, 0), stars, owed.stars);
    const paid = kind === 'payout';

    const statement: Statement = {
      id: `p${attempt.id}`,
      guestId,
      guestName: name,
      paidAt: now(),
      stars,
      valueCents: payoutCents(owed, stars, 100),
      sharePercent,
      amountCents: paid ? payoutCents(owed, stars, sharePercent) : 0,
    };
    if ((seen.expectedAmountCents ?? statement.amountCents) !== statement.amountCents) {
      throw conflict(
        'price_changed',
        `The amount has changed: ${name} is now due ${formatMoney(statement.amountCents, currency)} for ${formatStars(stars)}.`,
      );
    }
    if (paid) tx.save(statementSlot(statement), statement);

    const cleared = tx.save(guestSlot(guestId), {
      ...profile,
      starsCleared: profile.starsCleared + stars,
      starsUsed: profile.starsUsed + (paid ? stars : 0),
      clearedMillicents: profile.clearedMillicents + valueMillicents,
    });
    const outcome = paid
      ? `as paid (${formatMoney(statement.amountCents, currency)})`
      : 'with no payment';
    tx.add(
      ...book([
        {
          id: statement.id,
          account: `guest:${guestId}`,
          kind,
          at: statement.paidAt,
          amount: -stars,
          holder: name,
          currency,
          clearing: { guestId, valueMillicents },
          amountCents: paid ? statement.amountCents : undefined,
          by: admin.username,
        },
      ]),
      activity(admin, 'money', `Cleared ${formatStars(stars)} of ${name} ${outcome}`),
    );
    const scores = await showStarsOf([guestId], lineup.show?.id);
    return { guest: fullGuest(cleared, lineup, earned, scores.get(guestId)), statement };
  });
}
