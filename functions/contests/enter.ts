import { conflict } from '../base/refusal';
import type { Contest, CurrentContests } from '../store/entities/contests';
import { partsOf, type Earning } from '../store/entities/entries';
import { graceEndMs, statusOf } from './timing';

export interface Entering {
  contests: CurrentContests;
  /** The gift's own timestamp, or when its checkout began. */
  at: string;
  optionId?: string;
}

const has = ({ sides }: Contest, id: string): boolean => sides.some(({ ids }) => ids.includes(id));

/**
 * Notes on a gift the round and the vote that it counts for. This is decided once, here, so the
 * fold and the audit need no clock, and nothing that staff do later can change what was counted.
 */
export function enterContests(
  earning: Earning,
  showId: string,
  { contests: { round, poll }, at, optionId }: Entering,
): Earning {
  const isOpen = (contest: Contest | null): contest is Contest =>
    contest?.showId === showId &&
    !contest.rehearsal &&
    statusOf(contest, Date.parse(at)) === 'running';

  const entered = { ...earning };
  if (isOpen(round) && partsOf(earning).some(({ guestId }) => has(round, guestId)))
    entered.roundId = round.id;
  if (optionId === undefined) return entered;
  if (isOpen(poll) && has(poll, optionId))
    return { ...entered, vote: { pollId: poll.id, optionId } };
  throw conflict(
    'poll_closed',
    'That option is not in an open poll, so nothing was sent. You can send it without a vote.',
  );
}

export type Missed = 'round' | 'vote';

/** A card tip that is booked at this time keeps only what it is still in time for. */
export function enterOnPayment(
  earning: Earning,
  { round, poll }: CurrentContests,
  at: string,
): { earning: Earning; missed: Missed[] } {
  const counts = (contest: Contest | null, id: string): boolean =>
    contest?.id === id && !contest.result && Date.parse(at) < graceEndMs(contest);

  const entered = { ...earning };
  const missed: Missed[] = [];
  if (earning.roundId && !counts(round, earning.roundId)) {
    delete entered.roundId;
    missed.push('round');
  }
  if (earning.vote && !counts(poll, earning.vote.pollId)) {
    delete entered.vote;
    missed.push('vote');
  }
  return { earning: entered, missed };
}
