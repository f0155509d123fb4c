import type { ContestReport } from '#shared/contracts/contests';
import type { Report } from '#shared/contracts/shows';
import type { Sent } from './air-model';
import { starsOfSides, verdictOn, winnerOf, type ModelContest } from './contest-model';
import { resultOf } from './contest-operations';
import { keptParts, sum } from './model';
import { MILESTONES } from './show-operations';
import type { World } from './world';

type Reported = (ContestReport['rounds'] | ContestReport['polls'])[number];
/** What a gift has left with a guest or an option of a contest, after every reversal. */
type Stake = { contest: ModelContest; id: string; stars: number };

const keptStars = ({ given }: Sent): number => sum(keptParts(given), ({ stars }) => stars);

/** A card tip's booking time depends on the faults, so its tipper's page says if it was in time. */
async function claimsOf({ owner }: World, { given, roundId }: Sent) {
  if (!('paid' in given)) return { began: Boolean(roundId), round: true, vote: true };
  const { order } = await owner.api('GET /api/public/orders/{id}', { params: { id: given.id } });
  const [round, vote] = [order.round === 'counted', order.vote === 'counted'];
  return { began: Boolean(order.round), round, vote };
}

async function stakesOf(world: World, sent: Sent): Promise<Stake[]> {
  const { contests, problems } = world;
  const { given, call, optionId, roundId } = sent;
  const [claims, parts] = [await claimsOf(world, sent), keptParts(given)];
  const stakes: Stake[] = [];

  const rounds = contests.roundsOf(call, parts);
  if (!claims.began && rounds.some((each) => verdictOn(each, call) === 'in'))
    problems.push(`Gift ${given.id} was made during a round, and is not in it.`);
  // A tip that spans two rounds began in the later one, or the earlier was cancelled.
  const round = rounds.findLast((each) => each.id === (roundId ?? each.id));
  if (claims.began && !round) problems.push(`Gift ${given.id} is in a round that was not running.`);
  if (claims.began && claims.round && round)
    stakes.push(...parts.map(({ guestId, stars }) => ({ contest: round, id: guestId, stars })));

  const poll = optionId && contests.polls.find(({ sides }) => sides.flat().includes(optionId));
  if (!poll) return stakes;
  if (verdictOn(poll, call) === 'out') problems.push(`Gift ${given.id} voted in a closed poll.`);
  if (claims.vote) stakes.push({ contest: poll, id: optionId, stars: keptStars(sent) });
  return stakes;
}

function problemOf(contest: ModelContest, found: Reported | undefined, stakes: Stake[]) {
  if (contest.cancelled) return found && 'was cancelled, and is in the report';
  if (found?.status !== 'final') return 'has no result';
  if ((contest.declared ??= resultOf(found)) !== resultOf(found)) return 'changed its result';

  const sides = 'sides' in found ? found.sides : found.options;
  if (found.winner !== winnerOf(sides.map(({ stars }) => stars))) return 'has the wrong winner';
  if (sides.some(({ missedStars }) => missedStars !== 0)) return 'was declared too soon';
  const left = sides.map(({ stars, reversedLaterStars }) => stars - reversedLaterStars).join();
  const own = stakes.filter((stake) => stake.contest === contest);
  const expected = starsOfSides(contest, own).join();
  return left === expected ? undefined : `has ${left} stars, the model ${expected}`;
}

function compareTotals(world: World, place: number, report: Report, gifts: Sent[]): void {
  const { air, problems } = world;
  const possible = gifts.filter(({ shows }) => shows[0] <= place && place <= shows[1]);
  const sure = possible.filter(({ shows }) => shows[0] === shows[1]);
  const outside = (all: Sent[]): Sent[] => all.filter(({ given }) => 'voided' in given);
  const { title } = report.show;
  const kept = sum(sure, keptStars);
  world.differ(`The stars of ${title}`, report.totals.stars, [kept, sum(possible, keptStars)]);
  world.differ(`The outside tips of ${title}`, report.totals.outside.stars, [
    sum(outside(sure), keptStars),
    sum(outside(possible), keptStars),
  ]);

  // How high the total ever stood depends on the order of the folds. It lies between these two.
  const most = sum(possible, ({ given }) => given.stars);
  const least = place === air.shows.length - 1 ? kept : 0;
  const seen = air.shows[place]?.reachedAt;
  for (const stars of MILESTONES) {
    const at = report.milestones.find((each) => each.stars === stars)?.reachedAt;
    if (at ? most < stars : least >= stars)
      problems.push(`The milestone at ${stars} is ${at ? 'reached' : 'not reached'} at ${kept}.`);
    if ((seen?.get(stars) ?? at) !== at)
      problems.push(`The milestone at ${stars} was reached twice.`);
    if (at) seen?.set(stars, at);
  }
}

/** Compares the reports of the shows from this one on: totals, rounds, polls and milestones. */
export async function compareShows(world: World, first: number): Promise<void> {
  const { owner, air, contests, problems } = world;
  const gifts = air.gifts().filter(({ shows }) => shows[1] >= first);
  const stakes: Stake[] = [];
  for (const sent of gifts) stakes.push(...(await stakesOf(world, sent)));

  for (const [place, { id }] of air.shows.entries()) {
    if (place < first) continue;
    const { report } = await owner.api('GET /api/admin/shows/{id}/report', { params: { id } });
    compareTotals(world, place, report, gifts);
    for (const contest of [...contests.rounds, ...contests.polls]) {
      const found = [...report.rounds, ...report.polls].find((each) => each.id === contest.id);
      const problem = contest.showId === id && problemOf(contest, found, stakes);
      if (problem) problems.push(`Contest ${contest.id} ${problem}.`);
    }
  }
}
