import { logFailure } from '../base/log';
import { announce, publish } from '../services/bus';
import type { Contest, CurrentContests } from '../store/entities/contests';
import type { ContestAlarm } from '#shared/contracts/triggers';
import { resultDueMs } from './timing';

/** More than the two minutes between sweeps, and well within the timeout of `contest-clock`. */
const LONGEST_WAIT_MS = 150_000;
/** How often a rehearsal's made-up stars are sent to overlays. */
const REHEARSAL_STEP_MS = 1_500;

export function unfinished({ round, poll }: CurrentContests): Contest[] {
  return [round, poll].filter((contest) => contest !== null).filter(({ result }) => !result);
}

export function isRehearsing(current: CurrentContests): boolean {
  return current.testAudience !== null || unfinished(current).some(({ rehearsal }) => rehearsal);
}

/**
 * Has `contest-clock` wake when the next thing is due, if that is soon. The sweep calls this too,
 * which covers a long round and a lost event. Two alarms for one moment do no harm.
 */
export async function setAlarm(current: CurrentContests): Promise<void> {
  const wakeMs = Math.min(
    ...unfinished(current).map(resultDueMs),
    isRehearsing(current) ? Date.now() + REHEARSAL_STEP_MS : Infinity,
  );
  if (wakeMs - Date.now() > LONGEST_WAIT_MS) return;
  const alarm: ContestAlarm = { wakeAt: new Date(wakeMs).toISOString(), version: current.version };
  await publish('app', 'contest-alarm', alarm).catch((error: unknown) =>
    logFailure('The clock of a round or poll was not set', error),
  );
}

/** What follows every committed change. It never fails. */
export async function contestsChanged(current: CurrentContests): Promise<void> {
  await Promise.all([setAlarm(current), announce({ topic: 'contests' })]);
}
