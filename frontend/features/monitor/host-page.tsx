import { Box, Button, Flex, Grid } from '@chakra-ui/react';
import { MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HostMessage } from '#shared/contracts/host';
import { formatCount } from '#shared/money';
import { refresh } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { usePublicShow } from '../../api/use-public-show';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { SwitchField } from '../../ui/forms/toggles';
import { GuestMessages } from './guest-messages';
import { PinnedBar } from './pinned-bar';
import { HostContests } from './host-contests';
import { useLiveRead } from './use-live-read';

const MESSAGES = 'GET /api/monitor/messages';

/** Each gets a column once it has a message. */
const SHARED = [
  { id: 'panel', name: 'The whole panel', avatarUrl: null },
  { id: 'show', name: 'The show', avatarUrl: null },
];

const columnOf = ({ recipient, guestId }: HostMessage): string => recipient ?? guestId;

export default function HostPage(): ReactNode {
  useSocketEvent('lineup_updated', () => void refresh(MESSAGES));
  const guests = usePublicShow().data?.guests ?? [];
  const [showsRead, setShowsRead] = useState(false);
  const [byAmount, setByAmount] = useState(false);
  const [place, setPlace] = useState({ id: '', skip: 0 });
  const picked = [...SHARED, ...guests].find(({ id }) => id === place.id);
  const skip = picked ? place.skip : 0;
  const query = useLiveRead(MESSAGES, 'messages', {
    query: {
      order: byAmount ? 'largest' : 'oldest',
      only: showsRead ? undefined : 'unread',
      column: picked?.id,
      skip,
    },
  });
  useSocketEvent('pinned_updated', () => void refresh(MESSAGES));

  function goTo(id: string, skip: number): void {
    setPlace({ id, skip });
    scrollTo(0, 0);
  }

  /** Another order or filter starts from the top. */
  const switching = (set: (on: boolean) => void) => (on: boolean) => {
    set(on);
    setPlace({ ...place, skip: 0 });
  };

  function picker(id: string, name: string, unread = 0): ReactNode {
    return (
      <Button
        key={id}
        size={{ base: 'sm', md: 'lg' }}
        maxW="full"
        aria-pressed={id === (picked?.id ?? '')}
        variant={id === (picked?.id ?? '') ? 'solid' : 'outline'}
        onClick={() => setPlace({ id, skip: 0 })}
      >
        <Box as="bdi" truncate>
          {name}
        </Box>{' '}
        <span>({formatCount(unread)})</span>
      </Button>
    );
  }

  return (
    <>
      <PageHeader
        title="Host view"
        subtitle="Approved messages, to read out on air."
        actions={
          <Flex gap="5" whiteSpace="nowrap">
            <SwitchField
              label="Largest first"
              checked={byAmount}
              onChange={switching(setByAmount)}
            />
            <SwitchField label="Show read" checked={showsRead} onChange={switching(setShowsRead)} />
          </Flex>
        }
      />
      <HostContests />
      <Loaded query={query} failure="Failed to load the messages">
        {({ messages, columns: counts, unread, pinned }) => {
          const countsOf = (column: string) => counts.find(({ id }) => id === column);
          const shown = messages.filter(({ read }) => showsRead || !read);
          const columns = (picked ? [picked] : [...SHARED, ...guests])
            .map((guest) => ({ guest, own: shown.filter((each) => columnOf(each) === guest.id) }))
            .filter(({ own }) => own.length > 0);
          return (
            <>
              {pinned && <PinnedBar pinned={pinned} />}
              <Flex role="group" aria-label="Guests" gap="2" wrap="wrap" mb="5">
                {(guests.length > 1 || picked) && [
                  picker('', 'Everyone', unread),
                  ...guests.map(({ id, name }) => picker(id, name, countsOf(id)?.unread)),
                ]}
                {skip > 0 && (
                  <Button
                    size={{ base: 'sm', md: 'lg' }}
                    variant="subtle"
                    onClick={() => goTo(place.id, 0)}
                  >
                    Back to the first {formatCount(skip)}
                  </Button>
                )}
              </Flex>
              <Grid
                gap="5"
                alignItems="start"
                templateColumns="repeat(auto-fit, minmax(min(30rem, 100%), 1fr))"
              >
                {columns.map(({ guest, own }) => (
                  <GuestMessages
                    key={guest.id}
                    guest={guest}
                    messages={own}
                    pinnedSeq={pinned?.seq}
                    later={countsOf(guest.id)?.later ?? 0}
                    onLater={() => goTo(guest.id, skip + own.length)}
                  />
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
