import type { MilestoneFields, PollFields, RoundFields } from '#shared/contracts/contest-fields';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';
import { sidesToPlay, type Player } from './sides';

interface Rehearsals {
  round: (round: RoundFields) => void;
  poll: (poll: PollFields) => void;
  milestone: (milestone: MilestoneFields) => void;
}

/** Plays a prepared item on the overlay, with made-up stars. */
export function useRehearsals(players: Player[]): Rehearsals {
  const told = {
    refreshes: ['GET /api/monitor/contests' as const],
    onSuccess: () => toast.success('Rehearsing on the overlay. No total moves.', 3_000),
    onError: (error: unknown) => toast.error(error, 'Failed to start the rehearsal'),
  };
  const rounds = useAction('POST /api/monitor/rounds', told);
  const polls = useAction('POST /api/monitor/polls', told);
  const milestones = useAction('POST /api/monitor/milestones/rehearsal', told);
  return {
    round: (round) =>
      void rounds.run({
        body: { ...round, sides: sidesToPlay(round.sides, players), rehearsal: true },
      }),
    poll: (poll) => void polls.run({ body: { ...poll, rehearsal: true } }),
    milestone: (body) => void milestones.run({ body }),
  };
}
