import { useState } from 'react';
import type { Reply } from '#shared/contracts/index';
import type { AuditResult, Job } from '#shared/contracts/transactions';
import { useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';

const POLL_MS = 1_000;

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
  const [reply, setReply] = useState<Reply<'GET /api/admin/audit'>>();
  const request = useAction('GET /api/admin/audit', { onSuccess: setReply });
  const { job: started, ok, problems = [], checked } = reply ?? {};
  const followed = useApi(
    'GET /api/admin/jobs/{id}',
    { params: { id: started?.id ?? '' } },
    {
      enabled: Boolean(started),
      refetchInterval: ({ state }) => (state.data?.job ?? started)?.status === 'running' && POLL_MS,
    },
  );

  const job = followed.data?.job ?? started;
  const runningJob = job?.status === 'running' ? job : undefined;
  const isRunning = request.isPending || Boolean(runningJob);
  return {
    start() {
      if (isRunning) return;
      setReply(undefined);
      void request.run();
    },
    isRunning,
    runningJob,
    result: checked ? { ok: ok === true, problems, checked } : job?.audit,
    error:
      job?.status === 'failed'
        ? 'The audit stopped before it finished. Please run it again.'
        : (request.error ?? followed.error),
  };
}
