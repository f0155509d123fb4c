import { now, randomId } from '../base/ids';
import { publish } from '../services/bus';
import { jobSlot, type StoredJob } from '../store/entities/jobs';
import { overwrite } from '../store/table';
import { countEntries, type LedgerQuery } from './search-ledger';

/** Hands work that may outlast a request to the `run-job` function. */
export async function startJob(
  kind: StoredJob['kind'],
  { search = '', ...filters }: Partial<LedgerQuery> = {},
): Promise<StoredJob> {
  const total = await countEntries();
  const job: StoredJob = {
    id: randomId(),
    kind,
    search,
    filters,
    status: 'running',
    progress: 0,
    total,
    startedAt: now(),
  };
  await overwrite(jobSlot(job.id), job);
  await publish('app', 'job', { jobId: job.id });
  return job;
}
