import type { Design } from './contracts/overlay';

export type Tier = Design['tiers'][number];

/** The highest tier that the amount reaches. An amount below every tier gets the lowest. */
export function tierOf<T extends { minStars: number }>(stars: number, tiers: T[]): T {
  return tiers
    .toSorted((a, b) => a.minStars - b.minStars)
    .reduce((reached, tier) => (tier.minStars <= stars ? tier : reached));
}

export interface MessageRules {
  minMessageStars: number;
  maxMessageLength: number;
  tiers: Pick<Tier, 'minStars' | 'maxMessageLength'>[];
}

/** How many characters may go with a gift of which the recipient gets `stars`. 0 allows none. */
export function messageAllowance(stars: number, rules: MessageRules): number {
  if (stars < rules.minMessageStars) return 0;
  return Math.min(rules.maxMessageLength, tierOf(stars, rules.tiers).maxMessageLength ?? Infinity);
}

/** The next larger gift that has room for a message of this length, if any has. */
export function starsForMessage(
  characters: number,
  givenStars: number,
  rules: MessageRules,
): number | undefined {
  return [rules.minMessageStars, ...rules.tiers.map(({ minStars }) => minStars)]
    .sort((a, b) => a - b)
    .find((stars) => stars > givenStars && messageAllowance(stars, rules) >= characters);
}
