import type { Alert } from '#shared/contracts/overlay';
import type { Turn } from './lane';
import { tierOf, type Tier } from './pacing';

const NAMES_IN_COMBO = 2;

/** An alert or a combo, as it is drawn. */
export interface Showing {
  key: number;
  /** Its only gift, or the first of a combo. */
  gift: Alert;
  count: number;
  stars: number;
  /** The senders of its largest gifts. */
  names: string[];
  otherSenders: number;
  tier: Tier;
  leaving: boolean;
}

export interface Air {
  alert: Showing | null;
  combos: Showing[];
  /** Gifts that have not been on screen yet. */
  waiting: number;
  /** Rises whenever something comes on screen: the cue for the sound. */
  entrances: number;
}

export const emptyAir: Air = { alert: null, combos: [], waiting: 0, entrances: 0 };

export function starsOf(turn: Turn): number {
  return turn.gifts.reduce((stars, gift) => stars + gift.stars, 0);
}

export function describeTurns(turns: Turn[], tiers: Tier[]): Showing[] {
  return turns.flatMap((turn) => {
    const [gift] = turn.gifts;
    if (!gift) return [];
    const largestFirst = turn.gifts.toSorted((a, b) => b.stars - a.stars);
    const senders = [...new Set(largestFirst.map(({ name }) => name))];
    const stars = starsOf(turn);
    return {
      key: turn.key,
      gift,
      count: turn.gifts.length,
      stars,
      names: senders.slice(0, NAMES_IN_COMBO),
      otherSenders: Math.max(0, senders.length - NAMES_IN_COMBO),
      tier: tierOf(stars, tiers),
      leaving: turn.leftAt !== undefined,
    };
  });
}
