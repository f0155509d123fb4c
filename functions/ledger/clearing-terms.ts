import type { Seen } from '#shared/contracts/statements';
import { formatMoney } from '#shared/format-money';
import { formatStars, payoutCents, proportion } from '#shared/money';
import { dueCents, isOwed, total, type Holding } from '#shared/owed';
import { toClear, valueToClear, type Amount, type ShowHolding } from '#shared/payout-plan';
import { conflict } from '../base/refusal';
import type { FullGuest } from '../guests/guests';

/** What the admin saw: exactly, as `seen`, or as a count of stars. With neither, all that is owed. */
export interface Asked {
  seen?: Seen;
  stars?: number;
  starsCleared?: number;
  expectedAmountCents?: number;
}

const nothingOwed = (): Error => conflict('nothing_owed', 'No stars to clear');

function amountToClear(guest: FullGuest, most: Holding, asked: Asked): Amount {
  const { name, sharePercent, starsCleared, clearedMillicents } = guest;
  const before = {
    starsCleared: asked.starsCleared ?? starsCleared,
    clearedMillicents,
    ...asked.seen,
  };
  if (before.starsCleared !== starsCleared || before.clearedMillicents !== clearedMillicents) {
    throw conflict(
      'already_cleared',
      `Someone has just cleared ${name}'s stars. Check what is still owed.`,
    );
  }
  if (!isOwed(most, sharePercent)) throw nothingOwed();

  const stars = asked.seen?.stars ?? asked.stars ?? most.stars;
  const value = Math.max(most.valueMillicents, 0);
  const seenValue = asked.seen?.valueMillicents ?? 0;
  // A value below zero can be cleared only where premium makes up for it.
  const isUnpayable =
    seenValue < 0 && dueCents({ ...most, valueMillicents: seenValue }, sharePercent) === 0;
  if (stars > most.stars || seenValue > value || isUnpayable)
    throw conflict('fewer_owed', `${name} is now owed only ${formatStars(most.stars)}.`);
  const ownValue = (): number =>
    stars === most.stars ? valueToClear(most, sharePercent) : proportion(value, stars, most.stars);
  return { stars, valueMillicents: asked.seen?.valueMillicents ?? ownValue() };
}

/** Which of the `payable` shows a request clears, and what they are due. It refuses what has changed. */
export function clearingTerms<Show extends ShowHolding>(
  guest: FullGuest,
  payable: Show[],
  asked: Asked,
): { shows: Show[]; cleared: Holding; dueCents: number } {
  const most = total(payable);
  const fraction = !asked.seen && asked.stars !== undefined;
  const shows = toClear(payable, amountToClear(guest, most, asked), guest, { fraction });
  const cleared = total(shows);
  if (!isOwed(cleared, guest.sharePercent)) throw nothingOwed();
  // A count of stars stands for a fraction of the value, to which the share applies unrounded.
  const isUnrounded = fraction && cleared.premiumMillicents === 0;
  return {
    shows,
    cleared,
    dueCents: isUnrounded
      ? payoutCents(most, cleared.stars, guest.sharePercent)
      : dueCents(cleared, guest.sharePercent),
  };
}

export function assertExpected(
  paying: { guestName: string; stars: number; amountCents: number },
  { expectedAmountCents = paying.amountCents }: Asked,
  currency: string,
): void {
  if (expectedAmountCents === paying.amountCents) return;
  throw conflict(
    'price_changed',
    `The amount has changed: ${paying.guestName} is now due ${formatMoney(paying.amountCents, currency)} for ${formatStars(paying.stars)}.`,
  );
}
