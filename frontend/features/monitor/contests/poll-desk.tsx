import { useState, type ReactNode } from 'react';
import type { Plan } from '#shared/contracts/contest-fields';
import type { Poll } from '#shared/contracts/contests';
import { formatStars } from '#shared/money';
import { useAction } from '../../../api/use-action';
import { PollDialog } from '../../../flows/staging-contests/poll-dialog';
import { pollSummary } from '../../../flows/staging-contests/prepared-row';
import { useRehearsals } from '../../../flows/staging-contests/use-rehearsals';
import { PollCard } from '../../../ui/contests/poll-card';
import { toast } from '../../../ui/toast';
import { CONTESTS, Desk, takeReply, type DeskProps } from './desk';
import { Steering } from './steering';

export function PollDesk(
  props: DeskProps<Plan['polls'][number]> & { poll: Poll | null },
): ReactNode {
  const { poll, ...desk } = props;
  const votedStars = poll?.options.reduce((sum, { stars }) => sum + stars, 0) ?? 0;
  const [isComposing, setComposing] = useState(false);
  const start = useAction('POST /api/monitor/polls', {
    refreshes: [CONTESTS],
    onSuccess(reply) {
      takeReply(reply);
      setComposing(false);
    },
    onError: (error) => isComposing || toast.error(error, 'Failed to open the poll'),
  });
  const steer = useAction('POST /api/monitor/polls/{id}/{action}', {
    refreshes: [CONTESTS],
    onSuccess: takeReply,
    onError: (error) => toast.error(error, 'The poll did not get that. Press it again.'),
  });

  return (
    <Desk
      {...desk}
      kind="poll"
      current={poll}
      summaryOf={pollSummary}
      onStart={(item) => void start.run({ body: { ...item, preparedId: item.id } })}
      onRehearse={useRehearsals([]).poll}
      onNew={() => {
        start.clearError();
        setComposing(true);
      }}
    >
      {poll && <PollCard poll={poll} hint={`${formatStars(votedStars)} so far`} />}
      {poll && (
        <Steering
          key={poll.id}
          kind="poll"
          contest={poll}
          onSteer={(action) =>
            void steer.run({ params: { id: poll.id, action: action === 'end' ? 'close' : action } })
          }
        />
      )}
      {isComposing && (
        <PollDialog
          title="New poll"
          submitLabel="Start now"
          action={start}
          onSubmit={(body) => void start.run({ body })}
          onClose={() => setComposing(false)}
        />
      )}
    </Desk>
  );
}
