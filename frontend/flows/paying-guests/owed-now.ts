import type { Guest } from '#shared/contracts/guests';
import { isOwed, isSettled, NOTHING } from '#shared/owed';
import type { ShareScope } from './share-scope-field';

/** A guest's value, unless the socket has pushed a newer count of stars since it was read. */
export function knownValue({ owed, accumulatedStars }: Guest): number | undefined {
  return owed?.stars === accumulatedStars ? owed.valueMillicents : undefined;
}

/**
 * Where stars keep an earlier share, saving must not take it from them unless that is chosen. Nor
 * should a refund of what is all paid cost the guest more or less than they got.
 */
export function firstScope({ starsCleared }: Guest, owed = NOTHING): ShareScope {
  const isAllCleared = starsCleared > 0 && owed.valueMillicents <= 0;
  return owed.premiumMillicents || isAllCleared ? 'future' : 'unpaid';
}

/** Whether it matters if a new share applies to earlier gifts. */
export function hasEarlierGifts(
  { starsCleared, accumulatedStars }: Guest,
  owed = NOTHING,
): boolean {
  return starsCleared > 0 || accumulatedStars !== 0 || !isSettled(owed);
}

export function hasStarsToClear(guest: Guest): boolean {
  const { owed, accumulatedStars, sharePercent = 100 } = guest;
  return owed?.stars === accumulatedStars ? isOwed(owed, sharePercent) : accumulatedStars > 0;
}
