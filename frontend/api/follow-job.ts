import type { Job } from '#shared/contracts/jobs';
import { api } from './client';
import { queryClient } from './queries';

const POLL_MS = 500;

/** Resolves to the job once it is done or has failed. Rejects if it can no longer be read. */
export async function followJob(started: Job, onProgress: (job: Job) => void): Promise<Job> {
  const params = { id: started.id };
  let job = started;
  while (job.status === 'running') {
    onProgress(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    // Through the query client, whose retries carry a long job over a dropped read.
    ({ job } = await queryClient.fetchQuery({
      queryKey: ['GET /api/admin/jobs/{id}', { params }],
      queryFn: () => api('GET /api/admin/jobs/{id}', { params }),
      staleTime: 0,
    }));
  }
  return job;
}
