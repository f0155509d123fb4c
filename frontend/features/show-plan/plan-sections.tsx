import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type {
  MilestoneFields,
  Plan,
  PollFields,
  RoundFields,
} from '#shared/contracts/contest-fields';
import { limits } from '#shared/limits';
import { formatStars } from '#shared/money';
import { PollDialog } from '../../flows/staging-contests/poll-dialog';
import { pollSummary, roundSummary } from '../../flows/staging-contests/prepared-row';
import { RoundDialog } from '../../flows/staging-contests/round-dialog';
import type { Player } from '../../flows/staging-contests/sides';
import { useRehearsals } from '../../flows/staging-contests/use-rehearsals';
import { MilestoneDialog } from './milestone-dialog';
import { PlanSection } from './plan-section';

interface PlanSectionsProps {
  showId: string;
  plan: Plan;
  players: Player[];
}

export function PlanSections({ showId, plan, players }: PlanSectionsProps): ReactNode {
  const rehearse = useRehearsals(players);
  return (
    <Stack gap="5">
      <PlanSection<RoundFields>
        showId={showId}
        kind="round"
        title="Rounds"
        description="Guests or teams race for stars against the clock. Everyone keeps their own."
        items={plan.rounds}
        most={limits.preparedContests}
        summaryOf={(round) => roundSummary(round, players)}
        onRehearse={rehearse.round}
        dialog={(props) => <RoundDialog {...props} players={players} />}
      />
      <PlanSection<PollFields>
        showId={showId}
        kind="poll"
        title="Polls"
        description="Viewers vote with the stars that they send."
        items={plan.polls}
        most={limits.preparedContests}
        summaryOf={pollSummary}
        onRehearse={rehearse.poll}
        dialog={(props) => <PollDialog {...props} />}
      />
      <PlanSection<MilestoneFields>
        showId={showId}
        kind="milestone"
        title="Milestones"
        description="Steps on the show’s total. Viewers see them from the start, and each is celebrated once."
        items={plan.milestones}
        most={limits.milestones}
        summaryOf={({ stars, label }) => ({ name: label, detail: `At ${formatStars(stars)}` })}
        onRehearse={rehearse.milestone}
        dialog={(props) => <MilestoneDialog {...props} />}
      />
    </Stack>
  );
}
