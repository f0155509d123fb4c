import { foldAround } from '../fold/around';
import { ENTRIES_PER_ROUND, foldInTurn } from '../fold/lease';
import { foldSteps } from '../fold/steps';
import { sweepPayments } from '../payments/sweep-payments';
import { logError, logFailure } from '../base/log';
import { walkUnfolded } from '../store/entities/entries';
import { take } from '../store/query';
import type { Key } from '../store/slot';
import { inGroups } from '../store/table';

const SWEEP_MS = 90_000;
/** A turn that starts later could outlast the function. */
const FOLDING_MS = 70_000;
const ENTRIES_PER_SWEEP = 20_000;
/** The stream normally folds an entry within a second. */
const LATE_MS = 60_000;

async function foldDropped(deadlineMs: number): Promise<void> {
  const unfolded = await take(walkUnfolded(), ENTRIES_PER_SWEEP);
  const late = unfolded.filter(({ at }) => Date.now() - Date.parse(at) > LATE_MS).length;
  if (late > 0) logError('The stream left entries unfolded', { harm: 'alerts-delayed', late });

  const hasTime = (): boolean => Date.now() < deadlineMs;
  async function fold(keys: Key[]): Promise<void> {
    if (hasTime()) await foldInTurn(keys, foldSteps());
  }
  const keys = unfolded.map(({ key }) => key);
  for (const group of inGroups(keys, ENTRIES_PER_ROUND)) {
    await foldAround(group, fold, hasTime).catch((error: unknown) =>
      logFailure('The sweep could not fold', error, { harm: 'alerts-delayed' }),
    );
  }
}

/** The safety net under webhooks and the stream. Neither half waits for, or fails with, the other. */
export async function handler(): Promise<void> {
  const startMs = Date.now();
  const halves = await Promise.allSettled([
    foldDropped(startMs + FOLDING_MS),
    sweepPayments(startMs + SWEEP_MS),
  ]);
  for (const half of halves) if (half.status === 'rejected') throw half.reason;
}
