import type { Contest } from '../store/entities/contests';

/** How long after its timestamp a card tip's commit is waited for. */
const COMMIT_MS = 2_000;
/** The same for a wallet's gift, which may queue behind its sender's other gifts. */
const WALLET_COMMIT_MS = 5_000;

/** A poll that waits for staff to close it has no end. */
export function endMs({ endsAt }: Contest): number {
  return endsAt ? Date.parse(endsAt) : Infinity;
}

export function graceEndMs(contest: Contest): number {
  return endMs(contest) + contest.graceSeconds * 1_000;
}

/** From then on, every entry that counts is in the table. */
export function resultDueMs(contest: Contest): number {
  if (contest.rehearsal) return graceEndMs(contest);
  return Math.max(graceEndMs(contest) + COMMIT_MS, endMs(contest) + WALLET_COMMIT_MS);
}

/** Nothing is written when time runs out: the status follows from the clock. */
export function statusOf(contest: Contest, atMs = Date.now()): 'running' | 'counting' | 'final' {
  if (contest.result) return 'final';
  return contest.stopped || atMs >= endMs(contest) ? 'counting' : 'running';
}
