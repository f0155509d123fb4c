import type { Milestone, Poll, Round } from '#shared/contracts/contests';
import type { Reached } from '../store/entities/contest-tallies';
import type { Contest, Score } from '../store/entities/contests';
import type { Plan } from '../store/entities/plans';
import { graceEndMs, statusOf } from './timing';

function winnerOf(stars: number[]): number | null {
  const most = Math.max(...stars);
  return stars.indexOf(most) === stars.lastIndexOf(most) ? stars.indexOf(most) : null;
}

/** A result, once there is one, takes the place of the running scores. */
function viewOf(contest: Contest, running: Score[]) {
  const { id, startedAt, endsAt, rehearsal, result } = contest;
  const scores = result?.scores ?? running;
  const sides = contest.sides.map((side, index) => {
    const { stars = 0, reversedStars = 0 } = scores[index] ?? {};
    return { ...side, stars: stars - reversedStars };
  });
  const common = {
    id,
    startedAt,
    rehearsal,
    countsUntil: endsAt && new Date(graceEndMs(contest)).toISOString(),
    finalAt: result?.at ?? null,
    winner: result ? winnerOf(sides.map(({ stars }) => stars)) : null,
  };
  return { common, sides };
}

export function roundView(round: Contest, running: Score[] = []): Round {
  const { common, sides } = viewOf(round, running);
  return {
    ...common,
    title: round.title,
    status: statusOf(round),
    endsAt: round.endsAt ?? round.startedAt,
    sides: sides.map(({ name, ids, stars }) => ({ name, guestIds: ids, stars })),
  };
}

export function pollView(poll: Contest, running: Score[] = []): Poll {
  const { common, sides } = viewOf(poll, running);
  const status = statusOf(poll);
  return {
    ...common,
    question: poll.title,
    status: status === 'running' ? 'open' : status,
    endsAt: poll.endsAt,
    options: sides.map(({ name, ids: [id = ''], stars }) => ({ id, text: name, stars })),
  };
}

/** A milestone is known by its stars, so that rewording or re-adding it brings no second party. */
export function milestoneViews(
  showId: string,
  milestones: Plan['milestones'],
  reached: Reached,
): Milestone[] {
  return milestones.map(({ stars, label }) => ({
    id: `${showId}-${stars}`,
    stars,
    label,
    reachedAt: reached.find((each) => each.stars === stars)?.at ?? null,
  }));
}
