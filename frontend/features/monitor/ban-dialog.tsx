import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { toast } from '../../ui/toast';
import { Message, Name } from './gift-line';

export interface BanTarget {
  name: string;
  anonymous: boolean;
  message: string;
  gift: { pendingId: string } | { seq: number };
}

export function BanDialog(props: { target: BanTarget; onClose: () => void }): ReactNode {
  const { target, onClose } = props;
  const ban = useAction('POST /api/monitor/bans', {
    refreshes: ['GET /api/monitor/bans', 'GET /api/monitor/pending', 'GET /api/monitor/air'],
    onSuccess() {
      toast.success('Sender banned from the air');
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title="Ban this sender from the air?"
      submitLabel="Ban sender"
      isPending={ban.isPending}
      error={ban.error}
      failure="Failed to ban the sender"
      onSubmit={() => void ban.run({ body: target.gift })}
      onClose={onClose}
    >
      {target.anonymous ? (
        <Text>
          None of this sender’s anonymous gifts goes on air until you lift the ban. Their named
          gifts still do, so that nobody learns who they are. An admin can widen the ban. Their
          stars still reach the guests.
        </Text>
      ) : (
        <Text overflow="hidden">
          Nothing from <Name>{target.name}</Name> goes on air until you lift the ban, named or
          anonymous. Their stars still reach the guests.
        </Text>
      )}
      {target.message && (
        <Message borderStartWidth="3px" ps="3" color="fg.muted" lineClamp="4">
          {target.message}
        </Message>
      )}
    </ConfirmDialog>
  );
}
