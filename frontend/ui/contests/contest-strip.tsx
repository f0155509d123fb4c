import { Grid, Stack, type GridProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contests } from '#shared/contracts/contests';
import type { PublicGuest } from '#shared/contracts/guests';
import { t } from '../../language/words';
import { NextMilestone } from './next-milestone';
import { PollCard } from './poll-card';
import { RoundCard } from './round-card';
import type { Cast } from './standings';

interface Props extends GridProps {
  show: Contests & Cast;
  /** The show's total. */
  stars: number;
  /** For viewers, who can back a side. */
  onPick?: (guest: PublicGuest) => void;
}

/** The round, the poll and the next milestone, across a page of the app. */
export function ContestStrip({ show, stars, onPick, ...grid }: Props): ReactNode {
  const { round, poll, milestones } = show;
  if (!round && !poll && milestones.length === 0) return null;
  return (
    <Grid
      gap="3"
      alignItems="start"
      templateColumns="repeat(auto-fit, minmax(min(22rem, 100%), 1fr))"
      {...grid}
    >
      <Stack gap="3" minW="0" _empty={{ display: 'none' }}>
        {round && (
          <RoundCard
            round={round}
            cast={show}
            onPick={onPick}
            hint={onPick && t('tip.roundClock')}
          />
        )}
        <NextMilestone milestones={milestones} stars={stars} />
      </Stack>
      {poll && <PollCard poll={poll} hint={t('contest.vote')} />}
    </Grid>
  );
}
