import { Progress, Stack } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Job } from '#shared/contracts/jobs';
import { formatCount } from '#shared/money';
import { FormError } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SubmitButton } from '../../ui/submit-button';
import { AuditOutcome } from './audit-outcome';
import { useAudit } from './use-audit';

function JobProgress({ progress, total }: Job): ReactNode {
  // The total is an estimate, which a live show outgrows.
  return (
    <Progress.Root value={progress} max={Math.max(1, progress, total)}>
      <Progress.Label mb="2">
        Read {formatCount(progress)} of about {formatCount(total)} ledger entries
      </Progress.Label>
      <Progress.Track>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}

export function AuditPanel(): ReactNode {
  const { start, isRunning, runningJob, result, error } = useAudit();
  return (
    <Panel
      title="Audit"
      description="Recomputes every wallet and total from the ledger. It changes nothing, and is safe during a show."
      css={{ '&:has(> :empty) > :first-of-type': { mb: '0' } }}
      actions={
        <SubmitButton type="button" isPending={isRunning} onClick={start}>
          {!isRunning && <ShieldCheck />} Run audit
        </SubmitButton>
      }
    >
      <Stack gap="3" aria-live="polite">
        {runningJob && <JobProgress {...runningJob} />}
        <FormError error={error} fallback="Failed to run the audit" />
        {result && <AuditOutcome {...result} />}
      </Stack>
    </Panel>
  );
}
