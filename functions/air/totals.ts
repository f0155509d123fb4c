import type { Totals } from '#shared/contracts/overlay';
import type { FullGuest } from '../guests/guests';
import type { Lineup } from '../store/entities/shows';
import type { FoldHead } from '../store/entities/fold-head';
import type { AirRules } from './air-rules';

const SUPPORTERS_ON_AIR = 5;

/** The live show's total and leading supporters. The fold starts a board at a show's first gift. */
export function liveBoard(
  { board }: FoldHead,
  { show }: Lineup,
): Pick<FoldHead['board'], 'stars' | 'leaders'> {
  return board.showId === show?.id ? board : { stars: 0, leaders: [] };
}

/** The live show's leading supporters, as they may go on air. */
export function topSupporters(
  head: FoldHead,
  lineup: Lineup,
  airRules: AirRules,
): Totals['topSupporters'] {
  return liveBoard(head, lineup)
    .leaders.filter((leader) => !airRules.hidesSupporter(leader))
    .slice(0, SUPPORTERS_ON_AIR)
    .map(({ name, stars }) => ({ name: airRules.mask(name), stars }));
}

export function airTotals(
  head: FoldHead,
  lineup: Lineup,
  guests: FullGuest[],
  airRules: AirRules,
): Totals {
  return {
    version: head.fold,
    guests: Object.fromEntries(guests.map((guest) => [guest.id, guest.accumulatedStars])),
    showId: lineup.show?.id ?? null,
    guestShowStars: Object.fromEntries(guests.map((guest) => [guest.id, guest.showStars])),
    showStars: liveBoard(head, lineup).stars,
    topSupporters: topSupporters(head, lineup, airRules),
  };
}
