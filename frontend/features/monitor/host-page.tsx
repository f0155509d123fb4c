import { Box, Button, Flex, Grid } from '@chakra-ui/react';
import { MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HostMessage } from '#shared/contracts/monitor';
import { refresh } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { usePublicShow } from '../../api/use-public-show';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { SwitchField } from '../../ui/forms/toggles';
import { GuestMessages } from './guest-messages';
import { useLiveRead } from './use-live-read';

const MESSAGES = 'GET /api/monitor/messages';

/** Each gets a column once it has a message. */
const SHARED = [
  { id: 'panel', name: 'The whole panel', avatarUrl: null },
  { id: 'show', name: 'The show', avatarUrl: null },
];

const columnOf = ({ recipient, guestId }: HostMessage): string => recipient ?? guestId;

export default function HostPage(): ReactNode {
  const query = useLiveRead(MESSAGES, 'messages');
  useSocketEvent('lineup_updated', () => void refresh(MESSAGES));
  const guests = usePublicShow().data?.guests ?? [];
  const [showsRead, setShowsRead] = useState(false);
  const [pickedId, setPickedId] = useState<string>();
  const picked = guests.find(({ id }) => id === pickedId);

  function picker(id: string, name: string, messages: HostMessage[]): ReactNode {
    const unread = messages.filter((each) => !each.read && (!id || each.guestId === id));
    return (
      <Button
        key={id}
        size={{ base: 'sm', md: 'lg' }}
        maxW="full"
        aria-pressed={id === (picked?.id ?? '')}
        variant={id === (picked?.id ?? '') ? 'solid' : 'outline'}
        onClick={() => setPickedId(id)}
      >
        <Box as="bdi" truncate>
          {name}
        </Box>{' '}
        <span>({unread.length})</span>
      </Button>
    );
  }

  return (
    <>
      <PageHeader
        title="Host view"
        subtitle="Approved messages, to read out on air."
        actions={<SwitchField label="Show read" checked={showsRead} onChange={setShowsRead} />}
      />
      <Loaded query={query} failure="Failed to load the messages">
        {({ messages }) => {
          const shown = messages.filter(({ read }) => showsRead || !read);
          const columns = (picked ? [picked] : [...SHARED, ...guests])
            .map((guest) => ({ guest, own: shown.filter((each) => columnOf(each) === guest.id) }))
            .filter(({ own }) => own.length > 0);
          return (
            <>
              <Flex role="group" aria-label="Guests" gap="2" wrap="wrap" mb="5">
                {guests.length > 1 && [
                  picker('', 'Everyone', messages),
                  ...guests.map(({ id, name }) => picker(id, name, messages)),
                ]}
              </Flex>
              <Grid
                gap="5"
                alignItems="start"
                templateColumns="repeat(auto-fit, minmax(min(30rem, 100%), 1fr))"
              >
                {columns.map(({ guest, own }) => (
                  <GuestMessages key={guest.id} guest={guest} messages={own} />
                ))}
              </Grid>
              {columns.length === 0 && (
                <Panel>
                  <Empty
                    icon={<MessagesSquare />}
                    title={guests.length > 0 ? 'Nothing to read out' : 'No guests are on air'}
                    description="Messages appear here as they are cleared for the air."
                  />
                </Panel>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
