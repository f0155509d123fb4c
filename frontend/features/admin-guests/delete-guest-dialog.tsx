import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import { useAction } from '../../api/use-action';
import { hasStarsToClear } from '../../flows/paying-guests/owed-now';
import { ConfirmDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { guestReads } from './use-guests';

export function DeleteGuestDialog(props: { guest: Guest; onClose: () => void }): ReactNode {
  const { guest, onClose } = props;
  const isOwed = hasStarsToClear(guest);
  const debt =
    guest.accumulatedStars > 0 ? formatStars(guest.accumulatedStars) : 'money for their stars';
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
        the ledger. To remove their name as well, erase them on the Privacy page.
      </Text>
      {guest.hasLink && !isOwed && (
        <Notice status="warning">
          Their private link stops working, so they can no longer see their statements or messages.
        </Notice>
      )}
      {isOwed && (
        <Notice status="warning">
          This guest is still owed {debt}. Clear them first, as paid or with no payment.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
