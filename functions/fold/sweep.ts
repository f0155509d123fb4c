import { logError, logFailure } from '../base/log';
import { walkUnfolded } from '../store/entities/unfolded';
import type { Key } from '../store/keys';
import { take } from '../store/query';
import { inGroups } from '../store/table';
import { foldSkippingFaulty } from './skip-faulty';
import { foldSteps } from './steps';
import { clearBacklogs } from './supporter-writes';
import { ENTRIES_PER_PASS, foldInTurn } from './take-turns';

const ENTRIES_PER_SWEEP = 20_000;
/** The stream normally folds an entry within a second. */
const LATE_MS = 60_000;

/** Folds what the stream has dropped, until the deadline, and finishes what a dead fold left. */
export async function sweepUnfolded(deadlineMs: number): Promise<void> {
  const unfolded = await take(walkUnfolded(), ENTRIES_PER_SWEEP);
  const late = unfolded.filter(({ at }) => Date.now() - Date.parse(at) > LATE_MS).length;
  if (late > 0) logError('The stream left entries unfolded', { harm: 'alerts-delayed', late });

  const hasTime = (): boolean => Date.now() < deadlineMs;
  async function foldKeys(keys: Key[]): Promise<void> {
    if (hasTime()) await foldInTurn(keys, foldSteps());
  }
  const keys = unfolded.map(({ key }) => key);
  for (const group of inGroups(keys, ENTRIES_PER_PASS)) {
    await foldSkippingFaulty(group, foldKeys, hasTime).catch((error: unknown) =>
      logFailure('The sweep could not fold', error, { harm: 'alerts-delayed' }),
    );
  }
  await clearBacklogs();
}
