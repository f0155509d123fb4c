import { useState, type ReactNode } from 'react';
import type { Plan, RoundFields } from '#shared/contracts/contest-fields';
import type { Round } from '#shared/contracts/contests';
import { useAction } from '../../../api/use-action';
import { roundSummary } from '../../../flows/staging-contests/prepared-row';
import { RoundDialog } from '../../../flows/staging-contests/round-dialog';
import { sidesToPlay } from '../../../flows/staging-contests/sides';
import { useRehearsals } from '../../../flows/staging-contests/use-rehearsals';
import { RoundCard } from '../../../ui/contests/round-card';
import { toast } from '../../../ui/toast';
import { CONTESTS, Desk, takeReply, type DeskProps } from './desk';
import { Steering } from './steering';

export function RoundDesk(
  props: DeskProps<Plan['rounds'][number]> & { round: Round | null },
): ReactNode {
  const { round, ...desk } = props;
  const { guests } = desk.state;
  const [isComposing, setComposing] = useState(false);
  const start = useAction('POST /api/monitor/rounds', {
    refreshes: [CONTESTS],
    onSuccess(reply) {
      takeReply(reply);
      setComposing(false);
    },
    onError: (error) => isComposing || toast.error(error, 'Failed to start the round'),
  });
  const steer = useAction('POST /api/monitor/rounds/{id}/{action}', {
    refreshes: [CONTESTS],
    onSuccess: takeReply,
    onError: (error) => toast.error(error, 'The round did not get that. Press it again.'),
  });

  function begin(fields: RoundFields, preparedId?: string): void {
    void start.run({ body: { ...fields, sides: sidesToPlay(fields.sides, guests), preparedId } });
  }

  return (
    <Desk
      {...desk}
      kind="round"
      current={round}
      summaryOf={(item) => roundSummary(item, guests)}
      onStart={(item) => begin(item, item.id)}
      onRehearse={useRehearsals(guests).round}
      onNew={() => {
        start.clearError();
        setComposing(true);
      }}
    >
      {round && <RoundCard round={round} cast={desk.state} />}
      {round && (
        <Steering
          key={round.id}
          kind="round"
          contest={round}
          onSteer={(action) => void steer.run({ params: { id: round.id, action } })}
        />
      )}
      {isComposing && (
        <RoundDialog
          title="New round"
          submitLabel="Start now"
          players={guests}
          action={start}
          onSubmit={begin}
          onClose={() => setComposing(false)}
        />
      )}
    </Desk>
  );
}
