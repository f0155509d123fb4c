import { proportion } from '#shared/money';
import { splitEvenly } from '#shared/panel';
import type { Earning, Part } from '../store/entities/entries';

function ofParts(earning: Earning, parts: Part[]): Earning {
  const sum = (name: 'stars' | 'valueMillicents'): number =>
    parts.reduce((total, part) => total + part[name], 0);
  return { ...earning, parts, stars: sum('stars'), valueMillicents: sum('valueMillicents') };
}

/** A gift to the whole panel, whose value is exactly that of its parts. */
export function splitAmong(
  earning: Earning,
  guestIds: string[],
  valueOf: (stars: number) => number,
): Earning {
  const shares = splitEvenly(earning.stars, guestIds.length);
  return ofParts(
    earning,
    guestIds.map((guestId, seat) => {
      const stars = shares[seat] ?? 0;
      return { guestId, stars, valueMillicents: valueOf(stars) };
    }),
  );
}

/**
 * What a gift's recipients gain or lose when the stars reversed of it go from one count to another.
 * Each count is split afresh, so no order of refunds can leave a star or a rounding behind.
 */
export function reversedEarning(gift: Earning, fromStars: number, toStars: number): Earning {
  function change<T extends Omit<Part, 'guestId'>>(whole: T, from = 0, to = 0): T {
    const value = (stars: number): number => proportion(whole.valueMillicents, stars, whole.stars);
    return { ...whole, stars: from - to, valueMillicents: value(from) - value(to) };
  }
  const { parts } = gift;
  if (!parts) return change(gift, fromStars, toStars);

  const from = splitEvenly(fromStars, parts.length);
  const to = splitEvenly(toStars, parts.length);
  return ofParts(
    gift,
    parts.map((part, seat) => change(part, from[seat], to[seat])),
  );
}
