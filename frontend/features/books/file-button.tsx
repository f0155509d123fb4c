import type { ButtonProps } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { api } from '../../api/client';
import { downloadFileOf, useJob } from '../../api/use-job';
import { errorText } from '../../language/error-text';
import { toast } from '../../ui/toast';
import type { Days } from './days';
import { JobButton } from './job-button';

interface FileButtonProps extends Pick<ButtonProps, 'size' | 'children'> {
  kind: 'journal' | 'guest-totals' | 'reconciliation';
  days: Days;
}

/** Has a CSV file made for some days, and downloads it. */
export function FileButton({ kind, days, size, children }: FileButtonProps): ReactNode {
  const { start, isRunning, error } = useJob(
    () => api('POST /api/admin/books/jobs', { body: { kind, ...days } }),
    downloadFileOf,
  );
  useEffect(() => {
    if (error) toast.error(errorText(error, 'Failed to make the file. Please try again.'));
  }, [error]);
  return (
    <JobButton
      variant="outline"
      size={size}
      isRunning={isRunning}
      runningText="Preparing…"
      onClick={start}
    >
      <Download />
      {children}
    </JobButton>
  );
}
