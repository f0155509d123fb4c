import { contestDefaults } from '#shared/contest-defaults';
import { limits } from '#shared/limits';
import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import { contestsSlot, type Contest, type ContestKind } from '../store/entities/contests';
import type { Transaction } from '../store/transaction';
import { note, saveContests, type Actor } from './change';
import { endedEvent } from './events';
import { markPlayed } from './plan';
import { readStanding } from './scores';
import { endMs, statusOf } from './timing';

/** An extension must commit before the old end, or gifts in between would find the contest over. */
const EXTEND_BY_MS = 1_000;

export interface Steering {
  kind: ContestKind;
  action: 'extend' | 'end' | 'cancel' | 'dismiss';
  /** The one that staff saw, so that a late click cannot reach the next. */
  id?: string;
  seconds?: number;
}

function extended(contest: Contest, seconds: number = contestDefaults.extensionSeconds): Contest {
  const { kind, endsAt, startedAt } = contest;
  if (statusOf(contest, Date.now() + EXTEND_BY_MS) !== 'running')
    throw conflict('contest_over', `Time is up: it is too late to extend this ${kind}.`);
  if (!endsAt) throw conflict('no_clock', 'This poll has no clock: it is open until you close it.');
  const laterMs = endMs(contest) + seconds * 1_000;
  if (laterMs - Date.parse(startedAt) > limits.maxContestSeconds * 1_000) {
    const minutes = limits.maxContestSeconds / 60;
    throw conflict('too_long', `A ${kind} lasts at most ${minutes} minutes, with its extensions.`);
  }
  return { ...contest, endsAt: new Date(laterMs).toISOString() };
}

/** A gift that was answered before this commits counts, and one that is sent after it does not. */
function stopped(contest: Contest): Contest {
  return statusOf(contest) === 'running' ? { ...contest, endsAt: now(), stopped: true } : contest;
}

async function cancel(tx: Transaction, contest: Contest): Promise<null> {
  if (contest.result)
    throw conflict('contest_over', `This ${contest.kind} has its result, which stands.`);
  await markPlayed(tx, contest, false);
  tx.add(...endedEvent(contest, (await readStanding(contest)).scores));
  return null;
}

function dismiss({ kind, result }: Contest): null {
  if (result) return null;
  throw conflict(`${kind}_running`, `This ${kind} has no result yet. End or cancel it instead.`);
}

const verbs = { extend: 'Extended', end: 'Ended', cancel: 'Cancelled' };

/** Null once it is off the screen. Two people who press End, or Dismiss, both succeed. */
export async function steer(
  tx: Transaction,
  actor: Actor,
  { kind, action, id, seconds }: Steering,
): Promise<Contest | null> {
  const before = (await tx.read(contestsSlot()))[kind];
  if (!before || (id && before.id !== id)) {
    if (action === 'dismiss') return null;
    throw conflict('contest_over', id ? `That ${kind} is no longer on.` : `No ${kind} is on.`);
  }
  const after = await {
    extend: () => extended(before, seconds),
    end: () => stopped(before),
    cancel: () => cancel(tx, before),
    dismiss: () => dismiss(before),
  }[action]();
  if (after === before) return before;

  await saveContests(tx, { [kind]: after });
  if (action !== 'dismiss' && !before.rehearsal)
    note(tx, actor, `${verbs[action]} a ${kind}${before.title && `: ${before.title}`}`);
  return after;
}

/** For End Show's transaction. Card tips on their way still get their grace, and a result follows. */
export async function stopContests(tx: Transaction): Promise<void> {
  const { round, poll } = await tx.read(contestsSlot());
  await saveContests(tx, { round: round && stopped(round), poll: poll && stopped(poll) });
}
