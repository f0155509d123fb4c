import { contestTallies, contestTallyId } from '../store/entities/contest-tallies';
import type { Contest, Score } from '../store/entities/contests';
import { readAll } from '../store/table';
import { endMs } from './timing';

export interface Standing {
  /** In the order of the sides. */
  scores: Score[];
  /** How many entries the scores hold, and the last fold that added one. */
  entries: number;
  foldNumber: number;
}

const REHEARSED_STARS_PER_SECOND = 40;

/** Every side rises in waves of its own, so that the lead changes hands. */
function rehearsedScores(contest: Contest): Score[] {
  const startMs = Date.parse(contest.startedAt);
  const seconds = Math.max(0, Math.min(Date.now(), endMs(contest)) - startMs) / 1_000;
  return contest.sides.map((_, index) => {
    const phase = startMs + index * 2.4;
    const wave = 1.8 * (Math.sin(seconds / 2 + phase) - Math.sin(phase));
    return { stars: Math.floor((seconds + wave) * REHEARSED_STARS_PER_SECOND), reversedStars: 0 };
  });
}

/** What the fold has counted so far, also after the result. It is one item, read at one moment. */
export async function readStanding(contest: Contest, { stale = false } = {}): Promise<Standing> {
  if (contest.rehearsal) return { scores: rehearsedScores(contest), entries: 0, foldNumber: 0 };
  const { id, showId, sides } = contest;
  const [bundle, { entries, foldNumber }] = await readAll(
    [contestTallies.bundleSlot(showId, id), contestTallies.slot(contestTallyId(id), showId)],
    { stale },
  );
  const scores = sides.map(({ ids }) => {
    const sum = (name: keyof Score): number =>
      ids.reduce((total, each) => total + (bundle[contestTallyId(id, each)]?.[name] ?? 0), 0);
    return { stars: sum('stars'), reversedStars: sum('reversedStars') };
  });
  return { scores, entries, foldNumber };
}
