import { transactionRoutes } from '#shared/contracts/transactions';
import { notFound } from '../../base/refusal';
import { route } from '../../http/route';
import { downloadUrl } from '../../services/bucket';
import { exportKey, jobSlot } from '../../store/entities/jobs';
import { read } from '../../store/table';

/** Past Lambda's 15 minutes, a job that still says "running" has been killed. */
const GIVE_UP_MS = 16 * 60_000;

export const handler = route(transactionRoutes.getJob, async ({ params }) => {
  const job = await read(jobSlot(params.id));
  if (!job) throw notFound('That job');
  if (job.status === 'running' && Date.now() - Date.parse(job.startedAt) > GIVE_UP_MS)
    job.status = 'failed';
  const hasFile = job.kind !== 'audit' && job.status === 'done';
  return { job: { ...job, url: hasFile ? await downloadUrl(exportKey(job.id), 600) : undefined } };
});
