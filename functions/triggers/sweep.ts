import { foldAndPush } from '../ledger/fold-and-push';
import { markReversedOrdersDue, settleDueOrders } from '../payments/sweep-payments';
import { log, logFailure } from '../runtime/log';
import { walkUnfolded } from '../store/entries';
import { take } from '../store/query';
import { inGroups } from '../store/table';

const SWEEP_MS = 90_000;
const ENTRIES_PER_SWEEP = 20_000;
/** The stream normally folds an entry within a second. */
const LATE_MS = 60_000;

async function foldDropped(deadlineMs: number): Promise<void> {
  const unfolded = await take(walkUnfolded(), ENTRIES_PER_SWEEP);
  const late = unfolded.filter(({ at }) => Date.now() - Date.parse(at) > LATE_MS).length;
  if (late > 0) log.error('The stream left entries unfolded', { harm: 'alerts-delayed', late });
  for (const group of inGroups(unfolded, 500)) {
    if (Date.now() < deadlineMs) await foldAndPush(group.map(({ key }) => key));
  }
}

async function settleMissed(deadlineMs: number): Promise<void> {
  await markReversedOrdersDue().catch((error: unknown) =>
    logFailure("Stripe's events were not read", error, { harm: 'payments-not-booked' }),
  );
  await settleDueOrders(deadlineMs);
}

/** The safety net under webhooks and the stream. Neither half waits for, or fails with, the other. */
export async function handler(): Promise<void> {
  const deadlineMs = Date.now() + SWEEP_MS;
  const halves = await Promise.allSettled([foldDropped(deadlineMs), settleMissed(deadlineMs)]);
  for (const half of halves) if (half.status === 'rejected') throw half.reason;
}
