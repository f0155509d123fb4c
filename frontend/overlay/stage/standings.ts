import type { PublicGuest } from '#shared/contracts/guests';
import type { Design, OverlayState } from '#shared/contracts/overlay';

type State = Pick<OverlayState, 'show' | 'guests' | 'totals' | 'design'>;

/** The live show's totals. Those held are the last show's until the first read or push of a new one. */
export function liveTotals({ show, totals }: State): State['totals'] {
  if (totals.showId === (show?.id ?? null)) return totals;
  return { ...totals, guestShowStars: {}, showStars: show?.stars ?? 0, topSupporters: [] };
}

/** The guests on air, with what the socket has added since they were read. */
export function scoredGuests(state: State): PublicGuest[] {
  const totals = liveTotals(state);
  return state.guests.map((guest) => ({
    ...guest,
    accumulatedStars: totals.guests[guest.id] ?? guest.accumulatedStars,
    showStars: totals.guestShowStars[guest.id] ?? guest.showStars,
  }));
}

type Steps = Partial<Pick<OverlayState, 'milestones' | 'rehearsedMilestone'>>;

export function hasMilestones({ milestones, rehearsedMilestone }: Steps): boolean {
  return Boolean(milestones?.length || rehearsedMilestone);
}

/**
 * A show's own goal takes the place of the design's, and is always shown. Milestones need a bar to
 * stand on, so with no goal the highest serves as one.
 */
export function goalOf(state: Pick<State, 'show' | 'design'> & Steps): Design['goal'] {
  const { show, design, milestones } = state;
  if (show?.hasOwnGoal && show.goalStars) {
    return { ...design.goal, visible: true, targetStars: show.goalStars };
  }
  if (design.goal.visible || !hasMilestones(state)) return design.goal;
  const targetStars = milestones?.at(-1)?.stars ?? design.goal.targetStars;
  return { ...design.goal, visible: true, targetStars };
}
