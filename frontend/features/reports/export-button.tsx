import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { saveCsv } from '../../ui/save-file';
import { SubmitButton } from '../../ui/submit-button';
import { toast } from '../../ui/toast';

export function ExportButton({ showId }: { showId: string }): ReactNode {
  const { run, isPending } = useAction('GET /api/admin/shows/{id}/report/export', {
    onSuccess: saveCsv,
    onError: (error) => toast.error(error, 'Failed to export the report'),
  });
  return (
    <SubmitButton
      type="button"
      isPending={isPending}
      _print={{ display: 'none' }}
      onClick={() => void run({ params: { id: showId } })}
    >
      {!isPending && <Download />} Export CSV
    </SubmitButton>
  );
}
