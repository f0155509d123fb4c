import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { newestContests } from '../../../api/newest-contests';
import { applyPushed, refresh, useApi } from '../../../api/queries';
import { useSocketEvent, useSocketOpen } from '../../../api/socket';
import { useLiveState } from '../../../flows/running-show/use-live-state';
import { Panel } from '../../../ui/panel';
import { Failed } from '../../../ui/states';
import { CONTESTS } from './desk';
import { PollDesk } from './poll-desk';
import { RoundDesk } from './round-desk';

/** The plan is not pushed, and a rehearsal's result leaves with no event. */
const POLL_MS = { withSocket: 10_000, without: 2_000 };

/**
 * The round and the poll: beside the pending messages, or above them on a narrow screen. Between
 * shows they appear only while one is on the overlay.
 */
export function ContestDesks({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const state = useLiveState().data;
  const refetchInterval = useSocketOpen() ? POLL_MS.withSocket : POLL_MS.without;
  const { data, error, refetch } = useApi(CONTESTS, {}, { refetchInterval });
  useSocketEvent('lineup_updated', () => void refresh(CONTESTS));
  useSocketEvent('contests_updated', ({ contests }) => {
    applyPushed(CONTESTS, (held) => ({ ...held, ...newestContests(held, contests) }));
    // Someone else may have started a prepared one, or cancelled it.
    if (contests.round?.id !== data?.round?.id || contests.poll?.id !== data?.poll?.id)
      void refresh(CONTESTS);
  });

  if (error && !data) {
    return (
      <Panel>
        <Failed
          title="Failed to load rounds and polls"
          error={error}
          onRetry={() => void refetch()}
        />
      </Panel>
    );
  }
  if (!data || !state || !(state.show || data.round || data.poll)) return null;
  return (
    <SimpleGrid columns={{ base: 1, md: 2, lg: 1 }} order="-1" gap="5" alignItems="start">
      <RoundDesk round={data.round} prepared={data.plan.rounds} state={state} isAdmin={isAdmin} />
      <PollDesk poll={data.poll} prepared={data.plan.polls} state={state} isAdmin={isAdmin} />
    </SimpleGrid>
  );
}
