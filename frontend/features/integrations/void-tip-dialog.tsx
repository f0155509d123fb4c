import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { formatStars } from '#shared/money';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { toast } from '../../ui/toast';

export function VoidTipDialog(props: { tip: LedgerLine; onClose: () => void }): ReactNode {
  const { id, user, metadata } = props.tip;
  const { run, isPending, error } = useAction('POST /api/admin/outside-tips/{id}/void', {
    refreshes: ['GET /api/admin/outside-tips', 'GET /api/stars/admin/transactions'],
    onSuccess() {
      toast.success('The tip is void');
      props.onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title="Void this tip?"
      submitLabel="Void"
      isPending={isPending}
      error={error}
      failure="Failed to void the tip"
      onSubmit={() => void run({ params: { id } })}
      onClose={props.onClose}
    >
      <Text overflowWrap="anywhere">
        This takes the {formatStars(metadata.guestStars ?? 0)} from <bdi>{user.username}</bdi> away
        from <bdi>{metadata.guestName}</bdi>, withdraws its alert, and cannot be undone. It refunds
        nothing: do that where the money was taken.
      </Text>
    </ConfirmDialog>
  );
}
