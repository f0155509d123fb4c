import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { AuditResult, Job } from '#shared/contracts/jobs';
import { followJob } from '../../api/follow-job';
import { useAction } from '../../api/use-action';

interface Audit {
  start: () => void;
  isRunning: boolean;
  /** Present while a large ledger is being read. */
  runningJob?: Job;
  result?: AuditResult;
  error: unknown;
}

/** Runs the audit, and follows its job when the ledger is too large for one call. */
export function useAudit(): Audit {
  const [runningJob, setRunningJob] = useState<Job>();
  const request = useAction('GET /api/admin/audit');
  const { mutate, isPending, data, error } = useMutation({
    networkMode: 'always',
    async mutationFn(): Promise<Partial<Pick<Job, 'status' | 'audit'>>> {
      const { job, ok = false, problems = [], checked } = (await request.run()) ?? {};
      return job ? followJob(job, setRunningJob) : { audit: checked && { ok, problems, checked } };
    },
    onSettled: () => setRunningJob(undefined),
  });

  return {
    start() {
      if (!isPending) mutate();
    },
    isRunning: isPending,
    runningJob,
    result: data?.audit,
    error:
      data?.status === 'failed'
        ? 'The audit stopped before it finished. Please run it again.'
        : (request.error ?? error),
  };
}
