import { Box, Button, Grid, Stack } from '@chakra-ui/react';
import { CalendarPlus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Draft } from '#shared/contracts/drafts';
import { useGuestList } from '../../api/guest-list';
import { refresh, useApi } from '../../api/queries';
import { useShows } from '../../api/use-shows';
import { useSocketEvent } from '../../api/socket';
import { useLiveState } from '../../flows/running-show/use-live-state';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { DraftDialog } from './draft-dialog';
import { DraftRow } from './draft-row';
import { LivePanel } from './live-panel';
import { OptionsPanel } from './options-panel';
import { PastShows } from './past-shows';
import { ShowDialog } from './show-dialog';
import { showReads, type ListedShow } from './show-reads';
import { blank, copyOf, type Template } from './typed-show';

/** A change to a draft sends no event, as viewers' sockets would hear of it. */
const polled = { refetchInterval: 15_000 };

export default function ShowsPage(): ReactNode {
  const listed = useShows(polled);
  const drafts = useApi('GET /api/admin/drafts', {}, polled);
  const guests = useGuestList('GET /api/guests');
  const state = useLiveState();
  useSocketEvent(
    'lineup_updated',
    () => void refresh('GET /api/admin/shows', 'GET /api/admin/drafts', 'GET /api/guests'),
  );
  const [opened, setOpened] = useState<Draft | Template>();
  const [edited, setEdited] = useState<ListedShow>();
  const copy = (show: ListedShow): void => setOpened(copyOf(show));

  const all = {
    data: listed.data &&
      drafts.data &&
      guests.data &&
      state.data && { ...listed.data, ...drafts.data, ...guests.data, state: state.data },
    error: listed.error ?? drafts.error ?? guests.error ?? state.error,
    refetch: () => refresh(...showReads),
  };

  return (
    <>
      <PageHeader
        title="Shows"
        subtitle="Prepare the next one, and go live in one press."
        actions={
          <Button disabled={!all.data} onClick={() => setOpened(blank)}>
            <Plus /> New show
          </Button>
        }
      />
      <Loaded query={all} failure="Failed to load the shows">
        {({ shows, drafts, guests, state }) => {
          const live = shows.find(({ endedAt }) => !endedAt);
          return (
            <Grid
              gap="5"
              alignItems="start"
              templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 1fr)' }}
            >
              <Stack gap="5">
                {live && (
                  <LivePanel
                    show={live}
                    state={state}
                    onEdit={() => setEdited(live)}
                    onCopy={() => copy(live)}
                  />
                )}
                <Panel
                  title="Drafts"
                  description={
                    live && drafts.length > 0 && 'End the live show to start one of these.'
                  }
                >
                  {drafts.length === 0 && (
                    <Empty
                      icon={<CalendarPlus />}
                      title="No show is prepared"
                      description="A draft holds a title, a line-up and a goal. It takes no tips, and stays private unless you announce it."
                    />
                  )}
                  <Box as="ol" divideY="1px">
                    {drafts.map((draft) => (
                      <DraftRow
                        key={draft.id}
                        draft={draft}
                        guests={guests}
                        isOffAir={!live}
                        onOpen={setOpened}
                      />
                    ))}
                  </Box>
                </Panel>
                <PastShows
                  shows={shows.filter(({ endedAt }) => endedAt)}
                  parts={listed}
                  onEdit={setEdited}
                  onCopy={copy}
                />
              </Stack>
              <OptionsPanel design={state.design} />
              {opened && (
                <DraftDialog from={opened} guests={guests} onClose={() => setOpened(undefined)} />
              )}
              {edited && <ShowDialog show={edited} onClose={() => setEdited(undefined)} />}
            </Grid>
          );
        }}
      </Loaded>
    </>
  );
}
