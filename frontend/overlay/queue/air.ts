import type { Alert } from '#shared/contracts/overlay';
import type { Turn } from './lane';
import { tierOf, type Tier } from '#shared/tiers';

/** An alert or a combo, as it is drawn. */
export interface Showing {
  key: number;
  /** Its only gift, or the first of a combo. */
  gift: Alert;
  count: number;
  stars: number;
  /** The sender of its largest gift. */
  leader: string;
  otherSenders: number;
  tier: Tier;
  /** By the queue's clock: the cue for its sound and video. */
  startedAt: number;
  leaving: boolean;
}

export interface Air {
  alert: Showing | null;
  combos: Showing[];
  /** Gifts that have not been on screen yet. */
  waiting: number;
}

export const emptyAir: Air = { alert: null, combos: [], waiting: 0 };

export function starsOf(turn: Turn): number {
  return turn.gifts.reduce((stars, gift) => stars + gift.stars, 0);
}

export function describeTurns(turns: Turn[], tiers: Tier[]): Showing[] {
  return turns.flatMap((turn) => {
    const [gift] = turn.gifts;
    if (!gift) return [];
    const largest = turn.gifts.reduce((best, next) => (next.stars > best.stars ? next : best));
    const stars = starsOf(turn);
    return {
      key: turn.key,
      gift,
      count: turn.gifts.length,
      stars,
      leader: largest.name,
      otherSenders: new Set(turn.gifts.map(({ name }) => name)).size - 1,
      tier: tierOf(stars, tiers),
      startedAt: turn.startedAt,
      leaving: turn.leftAt !== undefined,
    };
  });
}
