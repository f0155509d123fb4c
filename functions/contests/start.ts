import { contestDefaults } from '#shared/contest-defaults';
import type { PollFields, RoundFields } from '#shared/contracts/contest-fields';
import { limits } from '#shared/limits';
import { now, randomId, timedId } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { contestsSlot, countResults, type Contest } from '../store/entities/contests';
import { guestSlot } from '../store/entities/guests';
import { lineupSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import type { Transaction } from '../store/transaction';
import { note, saveContests, type Actor } from './change';
import { startedEvent } from './events';
import { markPlayed } from './plan';
import { statusOf } from './timing';

const REHEARSAL_GRACE_SECONDS = 3;
/** A larger team with no name of its own is called by its first guests. */
const NAMES_IN_A_SIDE = 3;

interface Starting {
  rehearsal?: boolean;
  preparedId?: string;
}

type Terms = Pick<Contest, 'kind' | 'title' | 'sides'> &
  Pick<PollFields, 'seconds' | 'graceSeconds'> &
  Starting;

/** A rehearsal gives way to anything. */
function assertRoom(last: Contest | null): void {
  if (!last || last.rehearsal || last.result) return;
  const { kind } = last;
  throw conflict(
    `${kind}_running`,
    statusOf(last) === 'running'
      ? `A ${kind} is already on. End or cancel it first.`
      : `The last ${kind} is still being counted. Wait for its result, or cancel it.`,
  );
}

function timesOf({ seconds, graceSeconds = contestDefaults.graceSeconds, rehearsal }: Terms) {
  const length = rehearsal ? Math.min(seconds ?? Infinity, limits.rehearsalSeconds) : seconds;
  const startedAt = now();
  return {
    startedAt,
    endsAt: length ? new Date(Date.parse(startedAt) + length * 1_000).toISOString() : null,
    graceSeconds: rehearsal ? Math.min(graceSeconds, REHEARSAL_GRACE_SECONDS) : graceSeconds,
  };
}

async function begin(tx: Transaction, actor: Actor, terms: Terms): Promise<Contest> {
  const { kind, title, sides, rehearsal = false } = terms;
  const [current, { show }] = await tx.readAll([contestsSlot(), lineupSlot()]);
  assertRoom(current[kind]);
  const showId = show?.id ?? '';
  const preparedId = rehearsal ? undefined : terms.preparedId;
  if (!rehearsal) {
    if (!show) throw conflict('show_offline', `Go live before you start a ${kind}.`);
    const other = current[kind === 'round' ? 'poll' : 'round'];
    const running = Number(other?.showId === showId && !other.rehearsal && !other.result);
    if ((await countResults(showId)) + running >= limits.contestsPerShow) {
      throw conflict(
        'too_many',
        `A show holds at most ${limits.contestsPerShow} rounds and polls in all.`,
      );
    }
    // End Show stops only what it finds running.
    tx.hold(lineupSlot());
    await markPlayed(tx, { showId, preparedId }, true);
    note(tx, actor, `Started a ${kind}${title && `: ${title}`}`);
  }

  const times = timesOf(terms);
  const about = { kind, showId, title, sides, rehearsal, preparedId };
  const contest = { id: timedId(times.startedAt), ...about, ...times, stopped: false };
  await saveContests(tx, { [kind]: contest });
  tx.add(...startedEvent(contest));
  return contest;
}

function teamName(names: string[]): string {
  if (names.length <= NAMES_IN_A_SIDE) return names.join(' & ');
  const shown = names.slice(0, NAMES_IN_A_SIDE - 1);
  return `${shown.join(' & ')} +${names.length - shown.length}`;
}

/** A rehearsal may use any guest, so that a draft's round can be tried before the show. */
export async function startRound(
  tx: Transaction,
  actor: Actor,
  { title = '', sides, ...rest }: RoundFields & Starting,
): Promise<Contest> {
  const [, lineup] = await tx.readAll([contestsSlot(), lineupSlot()]);
  const guests = await readAll(sides.flatMap(({ guestIds }) => guestIds).map(guestSlot));
  function nameOf(guestId: string): string {
    const guest = guests.find((each) => each?.id === guestId);
    if (!guest || guest.deletedAt) throw notFound('A guest in the round');
    if (!rest.rehearsal && !lineup.guests.some(({ id }) => id === guestId))
      throw conflict('guest_offline', `${guest.name} is not on the show right now.`);
    return guest.name;
  }
  const named = sides.map(({ name, guestIds }) => {
    const names = guestIds.map(nameOf);
    return { name: name || teamName(names), ids: guestIds };
  });
  return begin(tx, actor, { ...rest, kind: 'round', title, sides: named });
}

export function startPoll(
  tx: Transaction,
  actor: Actor,
  { question, options, ...rest }: PollFields & Starting,
): Promise<Contest> {
  const sides = options.map((name) => ({ name, ids: [randomId()] }));
  return begin(tx, actor, { ...rest, kind: 'poll', title: question, sides });
}
