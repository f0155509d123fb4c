import pMap from 'p-map';
import type { ContestReport } from '#shared/contracts/contests';
import { contestsSlot, listResults, type Contest } from '../store/entities/contests';
import { read } from '../store/table';
import { readMilestones } from './read-contests';
import { readStanding } from './scores';
import { pollView, roundView } from './views';

async function readLine(contest: Contest) {
  const { scores } = await readStanding(contest);
  function withSince<Side>(side: Side, index: number) {
    const { stars = 0, reversedStars = 0 } = scores[index] ?? {};
    const declared = contest.result?.scores[index] ?? { stars, reversedStars };
    return {
      ...side,
      reversedLaterStars: reversedStars - declared.reversedStars,
      missedStars: stars - declared.stars,
    };
  }
  return { contest, scores, withSince };
}

/** A show's results, with any contest that has none yet, and its milestones. */
export async function contestReport(showId: string): Promise<ContestReport> {
  // In this order, a contest that becomes final between the reads is still met.
  const { round, poll } = await read(contestsSlot());
  const [results, milestones] = await Promise.all([listResults(showId), readMilestones(showId)]);
  const unfinished = [round, poll]
    .filter((each) => each !== null)
    .filter((each) => each.showId === showId && !each.rehearsal)
    .filter((each) => !results.some(({ id }) => id === each.id));
  const lines = await pMap([...results, ...unfinished], readLine, { concurrency: 8 });

  const report: ContestReport = { rounds: [], polls: [], milestones };
  for (const { contest, scores, withSince } of lines) {
    if (contest.kind === 'round') {
      const view = roundView(contest, scores);
      report.rounds.push({ ...view, sides: view.sides.map(withSince) });
    } else {
      const view = pollView(contest, scores);
      report.polls.push({ ...view, options: view.options.map(withSince) });
    }
  }
  return report;
}
