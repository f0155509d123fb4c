import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';

export function DismissButton({ id, name }: { id: string; name: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { run, isPending, error, clearError } = useAction('DELETE /api/admin/users/{id}/erasure', {
    refreshes: ['GET /api/admin/erasures'],
    onSuccess: () => setOpen(false),
  });
  function open(): void {
    clearError();
    setOpen(true);
  }
  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Dismiss the request of ${name}`}
        onClick={open}
      >
        Dismiss
      </Button>
      {isOpen && (
        <ConfirmDialog
          title="Dismiss this request?"
          submitLabel="Dismiss"
          isPending={isPending}
          error={error}
          failure="Failed to dismiss the request"
          onSubmit={() => void run({ params: { id } })}
          onClose={() => setOpen(false)}
        >
          <Text overflowWrap="anywhere">
            Nothing of <bdi>{name}</bdi> is erased, and they can ask again. Ovation does not tell
            them, so write to them with your reason.
          </Text>
        </ConfirmDialog>
      )}
    </>
  );
}
