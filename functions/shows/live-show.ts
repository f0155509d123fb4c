import type { PublicShow } from '#shared/contracts/shows';
import type { Design } from '#shared/contracts/overlay';
import { liveBoard } from '../air/totals';
import type { FoldHead } from '../store/entities/fold-head';
import type { Lineup } from '../store/entities/shows';

/** The live show as anyone may see it. A goal of its own takes the place of the design's. */
export function liveShow(lineup: Lineup, head: FoldHead, { goal }: Design): PublicShow['show'] {
  const { show } = lineup;
  return (
    show && {
      ...show,
      stars: liveBoard(head, lineup).stars,
      goalStars: show.goalStars ?? (goal.visible ? goal.targetStars : null),
      goalTitle: goal.title,
      hasOwnGoal: show.goalStars !== null,
    }
  );
}
