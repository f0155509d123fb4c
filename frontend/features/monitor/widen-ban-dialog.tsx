import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { toast } from '../../ui/toast';

export function WidenBanDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const widen = useAction('POST /api/monitor/bans/{id}/widen', {
    refreshes: ['GET /api/monitor/bans'],
    onSuccess() {
      toast.success('Ban widened');
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title="Ban this sender’s named gifts too?"
      submitLabel="Widen ban"
      isPending={widen.isPending}
      error={widen.error}
      failure="Failed to widen the ban"
      onSubmit={() => void widen.run({ params: { id } })}
      onClose={onClose}
    >
      <Text>
        Their name leaves the queue and the top supporters at once. Anyone who is watching may work
        out from that who sent the anonymous gifts.
      </Text>
    </ConfirmDialog>
  );
}
