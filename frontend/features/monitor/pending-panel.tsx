import { Box, Button, Stack, Text } from '@chakra-ui/react';
import { CheckCheck, Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PendingEmit } from '#shared/contracts/monitor';
import { limits } from '#shared/limits';
import { refresh } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { Panel } from '../../ui/panel';
import { passFocusOn } from '../../ui/pass-focus';
import { Empty, Loaded } from '../../ui/states';
import { ApproveAllDialog } from './approve-all-dialog';
import type { BanTarget } from './ban-dialog';
import { MonitorSwitch } from './monitor-switch';
import { PendingCard } from './pending-card';
import { ReviewKeys } from './review-keys';
import { useLiveRead } from './use-live-read';
import { useReview } from './use-review';
import { useSteadyRows } from './use-steady-rows';

interface PendingPanelProps {
  isAdmin: boolean;
  onBan: (target: BanTarget) => void;
}

export function PendingPanel({ isAdmin, onBan }: PendingPanelProps): ReactNode {
  const pending = useLiveRead('GET /api/monitor/pending', 'pending');
  useSocketEvent('lineup_updated', () => void refresh('GET /api/monitor/pending'));
  const { pendingEmits = [], earlier = [] } = pending.data ?? {};
  const review = useReview([...pendingEmits, ...earlier]);
  const { gifts } = review;
  const guardMovedRows = useSteadyRows(
    gifts.map(({ id }) => id),
    review.decidedIds,
  );
  // Frozen when asked, so that gifts which arrive behind the dialog are not approved unseen.
  const [seenGifts, setSeenGifts] = useState<PendingEmit[]>();
  const approveAll = (): void => setSeenGifts(gifts.slice(0, limits.pendingPerRead));
  const count = gifts.length > 0 ? ` (${gifts.length}${pending.data?.more ? '+' : ''})` : '';

  return (
    <Panel
      title={`Pending messages${count}`}
      actions={
        <Button variant="outline" disabled={gifts.length === 0} onClick={approveAll}>
          <CheckCheck /> Approve all
        </Button>
      }
    >
      <Stack gap="3">
        <MonitorSwitch isAdmin={isAdmin} />
        <ReviewKeys review={review} onApproveAll={approveAll} />
        <Loaded query={pending} failure="Failed to load the pending messages">
          {() =>
            gifts.length === 0 ? (
              <Empty
                icon={<Inbox />}
                title="No messages are waiting"
                description="In monitor mode, new ones appear here by themselves."
              />
            ) : (
              // With no neighbour, the list leaves the focus to the panel.
              <Box>
                <Stack
                  as="ul"
                  ref={passFocusOn}
                  onClickCapture={guardMovedRows}
                  gap="3"
                  maxH={{ md: 'max(30rem, 70vh)' }}
                  overflowY="auto"
                  position="relative"
                >
                  {gifts.map((gift) => (
                    <PendingCard
                      key={gift.id}
                      gift={gift}
                      review={review}
                      onBan={() => onBan({ ...gift, gift: { pendingId: gift.id } })}
                    />
                  ))}
                </Stack>
              </Box>
            )
          }
        </Loaded>
        {pending.data?.more && (
          <Text color="fg.muted" textStyle="sm" textAlign="center">
            More are waiting. They appear as you decide these.
          </Text>
        )}
      </Stack>
      {seenGifts && <ApproveAllDialog gifts={seenGifts} onClose={() => setSeenGifts(undefined)} />}
    </Panel>
  );
}
