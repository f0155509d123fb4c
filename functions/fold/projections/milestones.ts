import { now } from '../../base/ids';
import { milestoneViews } from '../../contests/views';
import { reachedSlot, type Reached } from '../../store/entities/contest-tallies';
import type { Entry } from '../../store/entities/entries';
import { emit } from '../../store/entities/outbox';
import { planSlot, type Plan } from '../../store/entities/plans';
import { saveReached } from '../../store/fold-writes';
import { read, readAll } from '../../store/table';
import type { Batch, Projection } from '../projection';
import { goalStarsOf } from './goal';

interface Steps {
  ahead: Plan['milestones'];
  reached: Reached;
}

/** The show whose total an entry raises. A tip that began after the show unlocks nothing. */
function raisedShowId(entry: Entry | undefined): string | undefined {
  return entry?.earning && entry.earning.stars > 0 && !entry.late ? entry.showId : undefined;
}

async function readSteps(showId: string): Promise<[string, Steps]> {
  const [{ milestones }, reached] = await readAll([planSlot(showId), reachedSlot(showId)]);
  const ahead = milestones.filter(({ stars }) => !reached.some((each) => each.stars === stars));
  return [showId, { ahead, reached }];
}

/** A gift counts as a crossing even if a refund in the same batch undoes it. */
function highestTotal({ entries, head: { board } }: Batch): number {
  let [total, highest] = [board.stars, 0];
  for (const entry of entries.toReversed()) {
    if (raisedShowId(entry) === board.showId) highest = Math.max(highest, total);
    total -= goalStarsOf(entry, board.showId);
  }
  return highest;
}

function apply(batch: Batch, showId: string, steps: Steps): void {
  const { tx, head } = batch;
  const highest = highestTotal(batch);
  const crossed = steps.ahead.filter(({ stars }) => stars <= highest);
  if (crossed.length === 0) return;

  const when = { at: now(), foldNumber: head.fold, showStars: head.board.stars };
  steps.ahead = steps.ahead.filter(({ stars }) => stars > highest);
  steps.reached = [...steps.reached, ...crossed.map(({ stars }) => ({ stars, ...when }))];
  tx.add(saveReached(showId, steps.reached));
  for (const { id, stars, label } of milestoneViews(showId, crossed, steps.reached))
    tx.add(emit({ type: 'milestone.reached', data: { id, showId, stars, title: label } }));
  batch.reachedMilestone = true;
}

/** Marks each step on a show's goal when the total first reaches it. It follows `goal`. */
export const milestones: Projection = {
  writes: () => [],
  async start(items) {
    const showIds = new Set(items.flatMap(({ entry }) => raisedShowId(entry) ?? []));
    const byShow = new Map(await Promise.all([...showIds].map(readSteps)));
    return {
      // A show with no milestone ahead keeps its batches at their full size.
      writes({ entry }) {
        const ahead = byShow.get(raisedShowId(entry) ?? '')?.ahead ?? [];
        return ahead.flatMap(({ stars }) => ['reached milestones', `event of milestone ${stars}`]);
      },
      apply(batch) {
        const showId = batch.head.board.showId ?? '';
        const steps = byShow.get(showId);
        if (steps) apply(batch, showId, steps);
      },
    };
  },
  snapshots: async (showId) =>
    (await read(reachedSlot(showId))).map(({ stars, foldNumber, showStars }) => ({
      subject: `milestone at ${stars} in show ${showId}`,
      foldNumber,
      stored: { showStars },
      sumsOf: (entry) => ({ showStars: goalStarsOf(entry, showId) }),
    })),
};
