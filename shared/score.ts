import type { PublicGuest } from './contracts/guests';

/** Which number stands by a guest's name: their stars in this show, or all that is not yet cleared. */
export const scoreKinds = ['show', 'accumulated'] as const;
export type ScoreKind = (typeof scoreKinds)[number];

type Scored = Pick<PublicGuest, 'id' | 'showStars' | 'accumulatedStars'>;

export function scoreOf(guest: Scored, kind: ScoreKind): number {
  return kind === 'show' ? guest.showStars : guest.accumulatedStars;
}

/** The guest who is ahead. Nobody leads alone on air, in a tie, or without a star. */
export function leaderOf(guests: Scored[], kind: ScoreKind): string | undefined {
  const [first, second] = [...guests].sort((a, b) => scoreOf(b, kind) - scoreOf(a, kind));
  if (!first || !second) return undefined;
  return scoreOf(first, kind) > Math.max(0, scoreOf(second, kind)) ? first.id : undefined;
}
