import type { Contests, Milestone } from '#shared/contracts/contests';
import { now } from '../base/ids';
import { reachedSlot } from '../store/entities/contest-tallies';
import { contestsSlot, type Contest, type CurrentContests } from '../store/entities/contests';
import { foldHeadSlot, type FoldHead } from '../store/entities/fold-head';
import { planSlot } from '../store/entities/plans';
import { lineupSlot, type Lineup } from '../store/entities/shows';
import { readAll } from '../store/table';
import { readStanding } from './scores';
import { milestoneViews, pollView, roundView } from './views';

/** How long a rehearsal's result is shown, and one that came as its show ended. */
const AFTERGLOW_MS = 30_000;

const isRecent = (at: string): boolean => Date.now() - Date.parse(at) < AFTERGLOW_MS;

function isShown({ showId, rehearsal, result }: Contest, { show }: Lineup): boolean {
  if (!rehearsal && show) return show.id === showId;
  return !result || isRecent(result.at);
}

export async function readMilestones(showId: string, { stale = false } = {}): Promise<Milestone[]> {
  const [{ milestones }, reached] = await readAll([planSlot(showId), reachedSlot(showId)], {
    stale,
  });
  return milestoneViews(showId, milestones, reached);
}

/** As overlays and staff see them. What is read here is at least as new as the version. */
export async function contestsOf(
  current: CurrentContests,
  lineup: Lineup,
  head: FoldHead,
  options: { stale?: boolean } = {},
): Promise<Contests> {
  async function shown<View>(
    contest: Contest | null,
    view: (...parts: Parameters<typeof roundView>) => View,
  ): Promise<View | null> {
    if (!contest || !isShown(contest, lineup)) return null;
    return view(contest, (contest.result ?? (await readStanding(contest, options))).scores);
  }
  const [round, poll, milestones] = await Promise.all([
    shown(current.round, roundView),
    shown(current.poll, pollView),
    lineup.show ? readMilestones(lineup.show.id, options) : [],
  ]);
  const rehearsed = current.rehearsedMilestone;
  return {
    serverTime: now(),
    contestsVersion: current.version + head.fold,
    round,
    poll,
    milestones,
    rehearsedMilestone: rehearsed && isRecent(rehearsed.reachedAt) ? rehearsed : null,
  };
}

export async function readContests(): Promise<Contests> {
  return contestsOf(...(await readAll([contestsSlot(), lineupSlot(), foldHeadSlot()])));
}

/** A viewer who saw a rehearsal might spend real stars on it. */
export function forViewers({ round, poll, ...rest }: Contests): Contests {
  return {
    ...rest,
    round: round?.rehearsal ? null : round,
    poll: poll?.rehearsal ? null : poll,
    rehearsedMilestone: null,
  };
}
