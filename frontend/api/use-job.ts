import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Job } from '#shared/contracts/jobs';
import { followJob } from './follow-job';

interface RunningJob {
  /** Does nothing while it runs. */
  start: () => void;
  isRunning: boolean;
  /** How far it has got, from 0 to 1. */
  fraction: number;
  done?: Job;
  error: unknown;
}

/** Starts a job and follows it to its end. */
export function useJob(
  begin: () => Promise<{ job: Job }>,
  onDone?: (job: Job) => void,
): RunningJob {
  const [fraction, setFraction] = useState(0);
  const { mutate, isPending, data, error } = useMutation({
    networkMode: 'always',
    onMutate: () => setFraction(0),
    async mutationFn() {
      const job = await followJob((await begin()).job, ({ progress, total }) =>
        setFraction(progress / (total || 1)),
      );
      if (job.status === 'done') onDone?.(job);
      return job;
    },
  });
  return {
    start() {
      if (!isPending) mutate();
    },
    isRunning: isPending,
    fraction,
    done: data?.status === 'done' ? data : undefined,
    error: data?.status === 'failed' ? (data.problem ?? new Error('The job failed.')) : error,
  };
}

export function downloadFileOf({ url }: Job): void {
  if (url) Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}
