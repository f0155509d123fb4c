import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { toast } from '../../ui/toast';

export function DeletePackageDialog({
  saved,
  onClose,
}: {
  saved: StarPackage;
  onClose: () => void;
}): ReactNode {
  const { run, isPending, error } = useAction('DELETE /api/stars/packages/{id}', {
    refreshes: ['GET /api/admin/packages'],
    onSuccess() {
      toast.success('Package deleted');
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="Delete Package"
      submitLabel="Delete"
      danger
      isPending={isPending}
      error={error}
      failure="Failed to delete the package"
      onSubmit={() => void run({ params: { id: saved.id } })}
      onClose={onClose}
    >
      <Text wordBreak="break-word">
        <Text as="bdi" fontWeight="semibold">
          {saved.name}
        </Text>{' '}
        will leave the store for good. Buyers keep their stars, and a checkout that is already open
        can still be paid.
      </Text>
    </ConfirmDialog>
  );
}
