import { foldAndPush } from '../ledger/fold-and-push';
import { sweepPayments } from '../payments/sweep-payments';
import { log, logFailure } from '../runtime/log';
import { walkUnfolded } from '../store/entries';
import { take } from '../store/query';
import type { Key } from '../store/slot';
import { inGroups, isBusy } from '../store/table';

const SWEEP_MS = 90_000;
const ENTRIES_PER_SWEEP = 20_000;
/** The stream normally folds an entry within a second. */
const LATE_MS = 60_000;

/** Halves a group that fails, so that one faulty entry holds up no others. */
async function foldAround(keys: Key[], deadlineMs: number): Promise<void> {
  if (Date.now() > deadlineMs) return;
  try {
    await foldAndPush(keys);
  } catch (error) {
    if (keys.length === 1 || isBusy(error)) {
      return logFailure('The sweep could not fold', error, { harm: 'alerts-delayed' });
    }
    for (const half of inGroups(keys, Math.ceil(keys.length / 2)))
      await foldAround(half, deadlineMs);
  }
}

async function foldDropped(deadlineMs: number): Promise<void> {
  const unfolded = await take(walkUnfolded(), ENTRIES_PER_SWEEP);
  const late = unfolded.filter(({ at }) => Date.now() - Date.parse(at) > LATE_MS).length;
  if (late > 0) log.error('The stream left entries unfolded', { harm: 'alerts-delayed', late });
  for (const group of inGroups(unfolded, 500)) {
    await foldAround(
      group.map(({ key }) => key),
      deadlineMs,
    );
  }
}

/** The safety net under webhooks and the stream. Neither half waits for, or fails with, the other. */
export async function handler(): Promise<void> {
  const deadlineMs = Date.now() + SWEEP_MS;
  const halves = await Promise.allSettled([foldDropped(deadlineMs), sweepPayments(deadlineMs)]);
  for (const half of halves) if (half.status === 'rejected') throw half.reason;
}
