import { transactionRoutes } from '#shared/contracts/transactions';
import { notFound } from '../../base/refusal';
import { route } from '../../http/route';
import { downloadUrl } from '../../services/bucket';
import { exportKey, hasDied, jobSlot } from '../../store/entities/jobs';
import { read } from '../../store/table';

export const handler = route(transactionRoutes.getJob, async ({ params }) => {
  const job = await read(jobSlot(params.id));
  if (!job) throw notFound('That job');
  if (hasDied(job)) job.status = 'failed';
  const hasFile = job.kind !== 'audit' && job.kind !== 'erasure' && job.status === 'done';
  return { job: { ...job, url: hasFile ? await downloadUrl(exportKey(job.id), 600) : undefined } };
});
