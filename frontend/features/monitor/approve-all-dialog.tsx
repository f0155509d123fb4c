import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PendingEmit } from '#shared/contracts/monitor';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

interface ApproveAllDialogProps {
  gifts: PendingEmit[];
  onClose: () => void;
}

export function ApproveAllDialog({ gifts, onClose }: ApproveAllDialogProps): ReactNode {
  const matching = gifts.filter((gift) => gift.nameMatches.length + gift.messageMatches.length > 0);
  const approve = useAction('POST /api/monitor/approve-all', {
    refreshes: ['GET /api/monitor/pending'],
    onSuccess({ approved }) {
      const taken = gifts.length - approved;
      if (taken > 0) toast.warning(`Approved ${approved}. Already decided: ${taken}.`);
      else toast.success(`Approved ${approved}`);
      onClose();
    },
  });

  return (
    <ConfirmDialog
      title={`Approve ${gifts.length} ${gifts.length === 1 ? 'message' : 'messages'}?`}
      submitLabel="Approve all"
      isPending={approve.isPending}
      error={approve.error}
      failure="Failed to approve the messages"
      onSubmit={() => void approve.run({ body: { ids: gifts.map(({ id }) => id) } })}
      onClose={onClose}
    >
      <Text>
        {gifts.some(({ offAir }) => offAir)
          ? 'Those of an ended show reach only their guests, and any others go on air.'
          : 'Everything in the list goes on air.'}{' '}
        Whatever arrives from now on keeps waiting.
      </Text>
      {matching.length > 0 && (
        <Notice status="warning">
          The filter matches {matching.length} of them. Its words are masked on air, but a link that
          was held airs as typed.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
