import type { Guest } from '#shared/contracts/guests';

/** A guest's value, unless the socket has pushed a newer count of stars since it was read. */
export function knownValue({ owed, accumulatedStars }: Guest): number | undefined {
  return owed?.stars === accumulatedStars ? owed.valueMillicents : undefined;
}

export function hasStarsToClear(guest: Guest): boolean {
  return guest.accumulatedStars > 0 || (knownValue(guest) ?? 0) > 0;
}
