import { MILLICENTS_PER_CENT, proportion } from './money';

/** Stars that a guest holds, or some of them, with what they are worth. */
export interface Holding {
  stars: number;
  /** Their value before the guest's share, frozen gift by gift. */
  valueMillicents: number;
  /**
   * What they are due on top of the guest's present share, because some keep an earlier one.
   * $10 that stayed at 70% when the share fell to 50% carry $2. It is below zero if the share rose.
   */
  premiumMillicents: number;
}

export const NOTHING: Holding = { stars: 0, valueMillicents: 0, premiumMillicents: 0 };

export function plus(a: Holding, b: Partial<Holding>): Holding {
  return {
    stars: a.stars + (b.stars ?? 0),
    valueMillicents: a.valueMillicents + (b.valueMillicents ?? 0),
    premiumMillicents: a.premiumMillicents + (b.premiumMillicents ?? 0),
  };
}

export function negated(holding: Partial<Holding>): Holding {
  const { stars, valueMillicents, premiumMillicents } = plus(NOTHING, holding);
  return {
    stars: 0 - stars,
    valueMillicents: 0 - valueMillicents,
    premiumMillicents: 0 - premiumMillicents,
  };
}

export function total(holdings: Partial<Holding>[]): Holding {
  return holdings.reduce<Holding>(plus, NOTHING);
}

type Valued = Pick<Holding, 'valueMillicents'> & Partial<Holding>;

/**
 * The one rule for what a guest is owed in money: their share of the value, plus the premium.
 * The count of stars plays no part, as stars bought at different rates differ in value.
 * It is below zero when stars were paid for and then refunded.
 */
export function owedMillicents(holding: Valued, sharePercent: number): number {
  return proportion(holding.valueMillicents, sharePercent, 100) + (holding.premiumMillicents ?? 0);
}

/** What paying for all of it costs: whole cents, rounded down once, and never below zero. */
export function dueCents(holding: Valued, sharePercent: number): number {
  return Math.max(0, proportion(owedMillicents(holding, sharePercent), 1, MILLICENTS_PER_CENT));
}

/**
 * Whether anything is left to clear. After a refund, stars bought at another rate can leave value
 * with no stars, and gifts at another share can leave money due with neither.
 */
export function isOwed(holding: Holding, sharePercent: number): boolean {
  return holding.valueMillicents > 0 || holding.stars > 0 || dueCents(holding, sharePercent) > 0;
}

/** Neither owed nor overpaid. Less than a cent of premium is what rounding leaves. */
export function isSettled({ stars, valueMillicents, premiumMillicents }: Holding): boolean {
  return stars === 0 && valueMillicents === 0 && Math.abs(premiumMillicents) < MILLICENTS_PER_CENT;
}

/** The share that a holding comes to, to the nearest percent, where its stars keep several. */
export function averageShare(holding: Valued, sharePercent: number): number {
  if (!holding.premiumMillicents || !holding.valueMillicents) return sharePercent;
  const percent = (100 * owedMillicents(holding, sharePercent)) / holding.valueMillicents;
  return Math.max(0, Math.round(percent));
}

/** The share to print beside a guest's earnings from one show. Null where none can explain them. */
export function reportedShare(row: { sharePercent: number; earnedCents: number }): number | null {
  const { sharePercent, earnedCents } = row;
  return sharePercent > 100 || (sharePercent === 0 && earnedCents > 0) ? null : sharePercent;
}
