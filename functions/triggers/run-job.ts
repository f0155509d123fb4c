import type { EventBridgeEvent } from 'aws-lambda';
import { audit } from '../ledger/audit';
import { exportLedger } from '../reports/export-ledger';
import { logFailure } from '../base/log';
import { jobSlot, type StoredJob } from '../store/entities/jobs';
import { overwrite, read } from '../store/table';

const ENTRIES_PER_REPORT = 2_000;

export async function handler({
  detail,
}: EventBridgeEvent<'job', { jobId: string }>): Promise<void> {
  const job = await read(jobSlot(detail.jobId));
  if (job?.status !== 'running') return;

  const save = (changes: Partial<StoredJob>): Promise<void> =>
    overwrite(jobSlot(job.id), { ...job, ...changes });
  const report = async (progress: number): Promise<void> => {
    if (progress % ENTRIES_PER_REPORT === 0)
      await save({ progress: Math.min(progress, job.total) });
  };
  try {
    const result =
      job.kind === 'export'
        ? { rows: await exportLedger(job, report) }
        : { audit: await audit(report) };
    await save({ ...result, status: 'done', progress: job.total });
  } catch (error) {
    logFailure('A job failed', error, { jobId: job.id, kind: job.kind });
    await save({ status: 'failed' });
  }
}
