import type { Poll, Round } from '#shared/contracts/contests';
import { cutShort, type ModelContest } from './contest-model';
import type { Dice } from './dice';
import type { World } from './world';

type Kind = 'round' | 'poll';

export function resultOf(contest: Round | Poll): string {
  const sides = 'sides' in contest ? contest.sides : contest.options;
  return JSON.stringify([contest.finalAt, contest.winner, sides.map(({ stars }) => stars)]);
}

async function start(world: World, dice: Dice, kind: Kind): Promise<void> {
  const { owner, guestIds, contests } = world;
  const timing = { seconds: dice.between(10, 15), graceSeconds: dice.between(0, 3) };
  // The last guest sits every round out.
  const sides = Array.from({ length: dice.between(2, 5) }, (_, side) => side).map(
    (side, _, { length }) => guestIds.slice(0, -1).filter((_id, seat) => seat % length === side),
  );
  const askedMs = Date.now();
  const reply = await (kind === 'round'
    ? world.ask(owner, 'POST /api/monitor/rounds', {
        body: { ...timing, sides: sides.map((ids) => ({ guestIds: ids })) },
      })
    : world.ask(owner, 'POST /api/monitor/polls', {
        body: { ...timing, question: 'Which?', options: ['A', 'B', 'C'] },
      }));
  if (!reply) return;
  const lengthMs = timing.seconds * 1_000;
  contests[`${kind}s`].push({
    id: ('round' in reply ? reply.round : reply.poll).id,
    showId: world.air.shows.at(-1)?.id,
    sides: 'round' in reply ? sides : reply.poll.options.map(({ id }) => [id]),
    sure: { fromMs: Date.now(), toMs: askedMs + lengthMs },
    possible: { fromMs: askedMs, toMs: Date.now() + lengthMs },
    cancelled: false,
  });
}

async function steer(world: World, dice: Dice, kind: Kind, contest: ModelContest): Promise<void> {
  const action = dice.pick(['extend', 'extend', 'end', 'end', 'end', 'cancel'] as const);
  const { id, sure, possible } = contest;
  const body = { seconds: 2 };
  const askedMs = Date.now();
  const reply = await (kind === 'round'
    ? world.ask(world.owner, 'POST /api/monitor/rounds/{id}/{action}', {
        params: { id, action },
        body,
      })
    : world.ask(world.owner, 'POST /api/monitor/polls/{id}/{action}', {
        params: { id, action: action === 'end' ? 'close' : action },
        body,
      }));
  if (!reply) return;
  if (action === 'extend') {
    // If it was still in hand at the old end, a gift may have found the contest over.
    if (Date.now() < sure.toMs) sure.toMs += body.seconds * 1_000;
    possible.toMs += body.seconds * 1_000;
    return;
  }
  cutShort(contest, askedMs);
  contest.cancelled = action === 'cancel';
}

/** Looks at the control room while gifts fly, and starts, extends, ends or cancels something. */
export function direct(world: World, dice: Dice): Promise<number> {
  const { air, contests, problems } = world;
  return world.inTurn('directing', async () => {
    const seen = await world.must(world.owner, 'GET /api/monitor/contests');
    const first = air.shows.at(-1)?.reachedAt;
    for (const { stars, reachedAt } of seen.milestones) {
      if ((first?.get(stars) ?? reachedAt) !== reachedAt)
        problems.push(`The milestone at ${stars} was reached twice.`);
      if (reachedAt) first?.set(stars, reachedAt);
    }
    for (const kind of ['round', 'poll'] as const) {
      const [shown, known] = [seen[kind], contests[`${kind}s`].at(-1)];
      if (shown?.status === 'final' && known) known.declared ??= resultOf(shown);
      if (!shown || shown.status === 'final') await start(world, dice, kind);
      else if (known && shown.status !== 'counting' && dice.chance(25))
        await steer(world, dice, kind, known);
    }
    return 1;
  });
}

/** Now and then a vote, mostly in the latest poll and, as a page may be stale, even a closed one. */
export function pickVote({ contests }: World, dice: Dice): string | undefined {
  const poll = contests.polls.at(-1);
  if (!poll || !dice.chance(Date.now() < poll.possible.toMs ? 40 : 3)) return undefined;
  return dice.pick(poll.sides)[0];
}
