import { Box, Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import type { HostMessage } from '#shared/contracts/host';
import { formatCount } from '#shared/money';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { Avatar } from '../../ui/avatar';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toast';
import { Name } from './gift-line';
import { HostMessageRow } from './host-message-row';
import { usePin } from './use-pin';

interface GuestMessagesProps {
  guest: Pick<PublicGuest, 'name' | 'avatarUrl'>;
  messages: HostMessage[];
  pinnedSeq?: number;
  /** How many follow these. */
  later: number;
  onLater: () => void;
}

export function GuestMessages(props: GuestMessagesProps): ReactNode {
  const { guest, messages, pinnedSeq, later, onLater } = props;
  const setPinned = usePin();
  const mark = useAction('PUT /api/monitor/messages/{id}', {
    refreshes: ['GET /api/monitor/messages'],
    onSuccess: (_, { params, body }) =>
      updateCached('GET /api/monitor/messages', (held) => ({
        ...held,
        messages: held.messages.map((each) =>
          each.id === params?.id ? { ...each, ...body } : each,
        ),
      })),
    onError: (error) => toast.error(error, 'Failed to mark the message'),
  });

  return (
    <Panel
      title={
        <Flex as="span" align="center" gap="3" textStyle="2xl">
          <Avatar as="span" name={guest.name} src={guest.avatarUrl} />
          <Name>{guest.name}</Name>
        </Flex>
      }
    >
      <Box as="ul" divideY="1px" mt="-2" mb="-4">
        {messages.map((gift) => (
          <HostMessageRow
            key={gift.id}
            gift={gift}
            isPinned={gift.seq === pinnedSeq}
            onPin={() => setPinned(gift.seq, gift.seq !== pinnedSeq)}
            onMark={() => mark.run({ params: { id: gift.id }, body: { read: !gift.read } })}
          />
        ))}
      </Box>
      {later > 0 && (
        <Button size="lg" variant="subtle" w="full" mt="6" onClick={onLater}>
          {formatCount(later)} more
        </Button>
      )}
    </Panel>
  );
}
