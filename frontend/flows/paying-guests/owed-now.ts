import type { Guest } from '#shared/contracts/guests';
import { isOwed } from '#shared/owed';

/** A guest's value, unless the socket has pushed a newer count of stars since it was read. */
export function knownValue({ owed, accumulatedStars }: Guest): number | undefined {
  return owed?.stars === accumulatedStars ? owed.valueMillicents : undefined;
}

export function hasStarsToClear(guest: Guest): boolean {
  const { owed, accumulatedStars, sharePercent = 100 } = guest;
  return owed?.stars === accumulatedStars ? isOwed(owed, sharePercent) : accumulatedStars > 0;
}
