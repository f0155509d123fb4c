import { Box, Button } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Job } from '#shared/contracts/jobs';
import { formatCount } from '#shared/money';
import { api } from '../../api/client';
import { followJob } from '../../api/follow-job';
import { FormError } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { ProgressBar } from '../../ui/progress-bar';

async function runExport(search: string, onProgress: (job: Job) => void): Promise<void> {
  const started = await api('POST /api/stars/admin/transactions/export', { body: { search } });
  const job = await followJob(started.job, onProgress);
  if (!job.url) throw new Error('The export job failed.');

  Object.assign(document.createElement('a'), { href: job.url, download: '' }).click();
  const rows = job.rows ?? 0;
  toast.success(`Exported ${formatCount(rows)} ${rows === 1 ? 'transaction' : 'transactions'}`);
}

/** Exports every entry that matches the search. Its progress takes a line of its own. */
export function ExportButton({ search }: { search: string }): ReactNode {
  const [fraction, setFraction] = useState(0);
  const { mutate, isPending, error } = useMutation({
    networkMode: 'always',
    onMutate: () => setFraction(0),
    mutationFn: () => runExport(search, (job) => setFraction(job.progress / (job.total || 1))),
  });
  return (
    <>
      <Button variant="outline" aria-disabled={isPending} onClick={() => isPending || mutate()}>
        <Download />
        Export CSV
      </Button>
      <Box w="full" mt="2" _empty={{ display: 'none' }}>
        {isPending && <ProgressBar label="Preparing the export" fraction={fraction} />}
        <FormError
          error={error}
          fallback="Failed to export transactions. Please try again later."
        />
      </Box>
    </>
  );
}
