import { Box, Button, Flex } from '@chakra-ui/react';
import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import type { HostMessage } from '#shared/contracts/monitor';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { Avatar } from '../../ui/avatar';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toast';
import { GiftLine, Message, Name } from './gift-line';
import { singleClick } from './single-click';

interface GuestMessagesProps {
  guest: Pick<PublicGuest, 'name' | 'avatarUrl'>;
  messages: HostMessage[];
}

export function GuestMessages({ guest, messages }: GuestMessagesProps): ReactNode {
  const mark = useAction('PUT /api/monitor/messages/{id}', {
    refreshes: ['GET /api/monitor/messages'],
    onSuccess: (_, { params, body }) =>
      updateCached('GET /api/monitor/messages', (held) => ({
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
      <Box as="ul" divideY="1px" my="-4">
        {messages.map(({ id, name, stars, message, read }) => (
          <Box as="li" key={id} py="4" color={read ? 'fg.muted' : 'fg'}>
            <Message
              fontSize={{ base: '2xl', md: '4xl' }}
              fontWeight={read ? 'normal' : 'semibold'}
              lineHeight="1.3"
            >
              {message}
            </Message>
            <Flex align="center" justify="space-between" gap="3" mt="3" wrap="wrap">
              <GiftLine sender={name} stars={stars} textStyle="xl" />
              <Button
                size="lg"
                variant={read ? 'ghost' : 'outline'}
                onClick={singleClick(() => mark.run({ params: { id }, body: { read: !read } }))}
              >
                {read ? <Undo2 /> : <Check />}
                {read ? 'Mark as unread' : 'Mark as read'}
              </Button>
            </Flex>
          </Box>
        ))}
      </Box>
    </Panel>
  );
}
