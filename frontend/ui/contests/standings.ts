import type { Theme } from '#shared/contracts/appearance';
import type { Poll, Round } from '#shared/contracts/contests';
import type { PublicGuest } from '#shared/contracts/guests';
import { sideColors } from './side-colors';

/** What a round's sides are drawn from: the public show, or the overlay's state. */
export interface Cast {
  guests: PublicGuest[];
  theme: Theme;
}

interface Placing {
  /** From 1. Equal scores share a place. */
  place: number;
  /** Alone in front. */
  leads: boolean;
  /** Of all the stars, and of the leader's, from 0 to 1. */
  share: number;
  ofLeader: number;
}

export interface Side extends Placing {
  index: number;
  name: string;
  stars: number;
  color: string;
  guestIds: string[];
  /** Those who are still on air. */
  guests: PublicGuest[];
}

export type Option = Poll['options'][number] & Placing;

function placed<Entry extends { stars: number }>(entries: Entry[]): (Entry & Placing)[] {
  const scores = entries.map(({ stars }) => Math.max(0, stars));
  const [total, most] = [scores.reduce((sum, stars) => sum + stars, 0), Math.max(...scores)];
  return entries.map((entry) => {
    const stars = Math.max(0, entry.stars);
    return {
      ...entry,
      place: 1 + scores.filter((other) => other > stars).length,
      leads: stars > 0 && scores.filter((other) => other >= stars).length === 1,
      share: stars && stars / total,
      ofLeader: stars && stars / most,
    };
  });
}

/** In the round's own order. */
export function sidesOf(round: Round, { guests, theme }: Cast): Side[] {
  const colorOf = sideColors(theme);
  return placed(round.sides).map((side, index) => ({
    ...side,
    index,
    color: colorOf(index),
    guests: guests.filter(({ id }) => side.guestIds.includes(id)),
  }));
}

export function optionsOf(poll: Poll): Option[] {
  return placed(poll.options);
}

/** Where the rope's knot is, from the first side's end. Neither colour ever leaves the bar. */
export function knotOf([first, second]: Side[]): number {
  return 0.5 + 0.44 * ((first?.share ?? 0) - (second?.share ?? 0));
}
