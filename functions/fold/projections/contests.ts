import { addUp } from '../../base/add-up';
import { contestIdsOf, contestTallies, contestTallyId } from '../../store/entities/contest-tallies';
import { listResults, type Contest, type Score } from '../../store/entities/contests';
import { partsOf, type Entry } from '../../store/entities/entries';
import { bundleProjection } from '../bundle-projection';
import type { Addition, Projection, Snapshot } from '../projection';

function additionsOf(entry: Entry): Addition<keyof Score | 'entries'>[] {
  const { kind, showId, earning } = entry;
  if (!earning) return [];
  const { roundId, vote } = earning;
  const scored = (contestId: string, of: string, stars: number) => ({
    id: contestTallyId(contestId, of),
    showId,
    counts: kind === 'gift' ? { stars } : { reversedStars: 0 - stars },
  });
  return [
    ...(roundId ? partsOf(earning).map((part) => scored(roundId, part.guestId, part.stars)) : []),
    ...(vote ? [scored(vote.pollId, vote.optionId, earning.stars)] : []),
    ...contestIdsOf(entry).map((id) => ({
      id: contestTallyId(id),
      showId,
      counts: { entries: 1 },
    })),
  ];
}

function snapshotsOf({ id, kind, sides, result }: Contest): Snapshot[] {
  if (!result) return [];
  return sides.map(({ name, ids }, index) => {
    const tallyIds = new Set(ids.map((each) => contestTallyId(id, each)));
    return {
      subject: `result of ${name} in ${kind} ${id}`,
      foldNumber: result.foldNumber,
      stored: { ...result.scores[index] },
      sumsOf: (entry) =>
        contestIdsOf(entry).includes(id)
          ? additionsOf(entry)
              .filter((addition) => tallyIds.has(addition.id))
              .reduce((sums, { counts }) => addUp(sums, counts), {})
          : {},
    };
  });
}

/** What each guest got in each round, and each option in each poll. It goes on after the result. */
export const contests: Projection = {
  ...bundleProjection(contestTallies, additionsOf),
  snapshots: async (showId) => (await listResults(showId)).flatMap(snapshotsOf),
};
