import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { guestReads } from './use-guests';

export function DeleteGuestDialog(props: { guest: Guest; onClose: () => void }): ReactNode {
  const { guest, onClose } = props;
  const isOwed = guest.accumulatedStars > 0;
  const remove = useAction('DELETE /api/guests/{id}', {
    refreshes: guestReads,
    onSuccess() {
      toast.success('Guest deleted successfully');
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title="Delete Guest"
      submitLabel="Delete"
      failure="Failed to delete guest"
      submitDisabled={isOwed}
      isPending={remove.isPending}
      error={remove.error}
      onSubmit={() => void remove.run({ params: { id: guest.id } })}
      onClose={onClose}
    >
      <Text overflowWrap="anywhere">
        Delete <bdi>{guest.name}</bdi>? This cannot be undone. Their gifts and statements stay in
        the ledger.
      </Text>
      {isOwed && (
        <Notice status="warning">
          This guest is still owed {formatStars(guest.accumulatedStars)}. Clear them first, as paid
          or with no payment.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
