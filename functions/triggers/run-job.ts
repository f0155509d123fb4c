import type { EventBridgeEvent } from 'aws-lambda';
import { Refusal } from '../base/refusal';
import { booksJobs } from '../books/book-files';
import { periodOf } from '../books/period';
import { audit } from '../ledger/audit';
import { exportLedger } from '../reports/export-ledger';
import { logFailure } from '../base/log';
import { runErasure } from '../privacy/run-erasure';
import type { Account } from '../store/entities/entries';
import { jobSlot, type StoredJob } from '../store/entities/jobs';
import { rulesSlot } from '../store/entities/settings';
import { overwrite, read } from '../store/table';

const ENTRIES_PER_REPORT = 2_000;

async function work(
  job: StoredJob,
  onProgress: (entries: number) => Promise<void>,
): Promise<Partial<StoredJob>> {
  if (job.kind === 'export') return { rows: await exportLedger(job, onProgress) };
  if (job.kind === 'audit') return { audit: await audit(onProgress) };
  if (job.kind === 'erasure') throw new Error('An erasure is started by its subject.');
  const { timeZone, currency } = await read(rulesSlot());
  const period = periodOf(job.filters ?? {}, timeZone);
  return booksJobs[job.kind]({ jobId: job.id, period, currency, onProgress });
}

export async function handler({
  detail,
}: EventBridgeEvent<'job', { jobId: string } | { erase: Account }>): Promise<void> {
  if ('erase' in detail) return runErasure(detail.erase);
  const job = await read(jobSlot(detail.jobId));
  if (job?.status !== 'running') return;

  const save = (changes: Partial<StoredJob>): Promise<void> =>
    overwrite(jobSlot(job.id), { ...job, ...changes });
  const report = async (progress: number): Promise<void> => {
    if (progress % ENTRIES_PER_REPORT === 0)
      await save({ progress: Math.min(progress, job.total) });
  };
  try {
    await save({ ...(await work(job, report)), status: 'done', progress: job.total });
  } catch (error) {
    logFailure('A job failed', error, { jobId: job.id, kind: job.kind });
    await save({ status: 'failed', problem: error instanceof Refusal ? error.message : undefined });
  }
}
