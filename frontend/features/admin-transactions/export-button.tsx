import { Box, Button } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCounted } from '#shared/money';
import { api } from '../../api/client';
import { downloadFileOf, useJob } from '../../api/use-job';
import { FormError } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { ProgressBar } from '../../ui/progress-bar';
import type { Filters } from './fetch-transactions';

/** Exports every entry that matches the search and filters. Its progress takes a line of its own. */
export function ExportButton(body: Filters & { search: string }): ReactNode {
  const { start, isRunning, fraction, error } = useJob(
    () => api('POST /api/stars/admin/transactions/export', { body }),
    (job) => {
      downloadFileOf(job);
      toast.success(`Exported ${formatCounted(job.rows ?? 0, 'transaction')}`);
    },
  );
  return (
    <>
      <Button variant="outline" aria-disabled={isRunning} onClick={start}>
        <Download />
        Export CSV
      </Button>
      <Box w="full" mt="2" _empty={{ display: 'none' }}>
        {isRunning && <ProgressBar label="Preparing the export" fraction={fraction} />}
        <FormError
          error={error}
          fallback="Failed to export transactions. Please try again later."
        />
      </Box>
    </>
  );
}
