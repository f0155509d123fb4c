import { now } from '../base/ids';
import { saveContests } from '../contests/change';
import { contestsChanged, setAlarm, unfinished } from '../contests/clock';
import { endedEvent } from '../contests/events';
import { readStanding, type Standing } from '../contests/scores';
import { resultDueMs } from '../contests/timing';
import { countTickets, walkTickets } from '../store/entities/contest-tallies';
import {
  contestsSlot,
  resultSlot,
  type Contest,
  type CurrentContests,
} from '../store/entities/contests';
import { take } from '../store/query';
import { Contention, inGroups, read } from '../store/table';
import { atomically } from '../store/transaction';
import { foldSteps } from './steps';
import { ENTRIES_PER_PASS, foldInTurn } from './take-turns';

/** Each pass is needed only if more entries were stored during the one before. */
const PASSES = 10;

/** The standing once it holds every entry of the contest. It folds what the stream has yet to. */
async function completeStanding(contest: Contest): Promise<Standing> {
  for (let pass = 0; pass < PASSES; pass++) {
    // Tickets are counted second, so a standing with as many entries lacks none of them.
    const standing = await readStanding(contest);
    const tickets = await countTickets(contest.id);
    if (standing.entries >= tickets) return standing;

    for (const keys of inGroups(await take(walkTickets(contest.id)), ENTRIES_PER_PASS)) {
      await foldInTurn(keys, foldSteps());
      if ((await readStanding(contest)).entries >= (await countTickets(contest.id))) break;
    }
  }
  throw new Contention(`Entries of a ${contest.kind} are still arriving.`);
}

async function declare(due: Contest): Promise<void> {
  const { scores, foldNumber } = await completeStanding(due);
  const changed = await atomically(async (tx) => {
    const contest = (await tx.read(contestsSlot()))[due.kind];
    // It was cancelled meanwhile, or another clock was first.
    if (contest?.id !== due.id || contest.result || contest.endsAt !== due.endsAt) return undefined;
    const final = { ...contest, result: { at: now(), foldNumber, scores } };
    if (!final.rehearsal) tx.save(resultSlot(final.showId, final.id), final);
    tx.add(...endedEvent(final));
    return saveContests(tx, { [final.kind]: final });
  });
  if (changed) await contestsChanged(changed);
}

/** Declares each result that is due, once. If none is, it gives the contests as they stand. */
export async function declareResults(): Promise<CurrentContests | undefined> {
  const current = await read(contestsSlot());
  const due = unfinished(current).filter((contest) => resultDueMs(contest) <= Date.now());
  for (const contest of due) await declare(contest);
  return due.length > 0 ? undefined : current;
}

/** Declares what a lost alarm left undeclared, and sets the alarm of what ends before the next sweep. */
export async function sweepContests(): Promise<void> {
  const waiting = await declareResults();
  if (waiting) await setAlarm(waiting);
}
