import { now } from '../base/ids';
import { logError, logFailure } from '../base/log';
import { backfillFees } from '../payments/backfill-fees';
import { countEntries } from '../reports/search-ledger';
import { closingSlot, COMPLETE_AFTER_MS } from '../store/entities/checkpoints';
import { walkLedger } from '../store/entities/entries';
import { rulesSlot } from '../store/entities/settings';
import { take } from '../store/query';
import { overwrite, read } from '../store/table';
import { commit } from '../store/transaction';
import { reopenAll } from './rebuild';
import { standingsAt } from './standings';

const CLOSE_EVERY_MS = 86_400_000;

/** Says whether the checkpoints are now up to date. While the ledger stands still, the fold's count checks them. */
async function closeBooks(deadlineMs: number): Promise<boolean> {
  const complete = new Date(Date.now() - COMPLETE_AFTER_MS).toISOString();
  const { timeZone } = await read(rulesSlot());
  const [standing] = (await standingsAt([complete], { timeZone, deadlineMs })) ?? [];
  if (!standing) return false;

  const counted = await countEntries();
  const later = await take(walkLedger({ after: complete, expected: 1 }), 1);
  if (later.length === 0 && standing.totals.entries < counted) {
    logError('The books had missed entries, and will be summed again', { counted });
    await commit([reopenAll()]);
  }
  return true;
}

/** The sweep's part: earlier orders' fees, and then the checkpoints. Once both are done it rests for a day. */
export async function keepBooks(deadlineMs: number): Promise<void> {
  if ((await read(closingSlot())).dueAt > now()) return;
  const isFilling = await backfillFees(deadlineMs).catch((error: unknown) => {
    // The estimates stand meanwhile, and the next sweep carries on.
    logFailure("Earlier orders' fees were not read", error);
    return true;
  });
  if (isFilling || Date.now() > deadlineMs || !(await closeBooks(deadlineMs))) return;
  await overwrite(closingSlot(), { dueAt: new Date(Date.now() + CLOSE_EVERY_MS).toISOString() });
}
