import type { Totals } from '#shared/contracts/overlay';
import type { FullGuest } from '../guests/guests';
import type { Lineup } from '../store/entities/shows';
import type { FoldHead } from '../store/entities/fold-head';
import type { AirRules } from './air-rules';

const SUPPORTERS_ON_AIR = 5;

export function airTotals(
  head: FoldHead,
  lineup: Lineup,
  guests: FullGuest[],
  airRules: AirRules,
): Totals {
  const board = head.board.showId === lineup.show?.id ? head.board : { stars: 0, leaders: [] };
  return {
    version: head.fold,
    guests: Object.fromEntries(guests.map((guest) => [guest.id, guest.accumulatedStars])),
    showStars: board.stars,
    topSupporters: board.leaders
      .filter(({ senderId }) => !airRules.isBanned(senderId))
      .slice(0, SUPPORTERS_ON_AIR)
      .map(({ name, stars }) => ({ name: airRules.mask(name), stars })),
  };
}
