import { Badge, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ContestReport } from '#shared/contracts/contests';
import { Panel } from '../../ui/panel';
import { formatShowTime } from '../../ui/show-dates';
import { StarCount } from '../../ui/star-count';
import { ContestResult } from './contest-result';

const STANDS = 'A result stands as it was declared. Later refunds are noted.';
const list = {
  as: 'ol',
  templateColumns: 'repeat(auto-fit, minmax(min(24rem, 100%), 1fr))',
  columnGap: '10',
  rowGap: '6',
} as const;

/** A panel for each of rounds, polls and milestones that the show had. */
export function ContestPanels({ report }: { report: ContestReport }): ReactNode {
  const { rounds, polls, milestones } = report;
  return (
    <>
      {rounds.length > 0 && (
        <Panel title="Rounds" description={STANDS}>
          <Grid {...list}>
            {rounds.map((round, index) => (
              <ContestResult
                key={round.id}
                title={round.title || `Round ${index + 1}`}
                contest={round}
                lines={round.sides}
              />
            ))}
          </Grid>
        </Panel>
      )}
      {polls.length > 0 && (
        <Panel title="Polls" description={STANDS}>
          <Grid {...list}>
            {polls.map((poll) => (
              <ContestResult
                key={poll.id}
                title={poll.question}
                contest={poll}
                lines={poll.options.map((option) => ({ ...option, name: option.text }))}
              />
            ))}
          </Grid>
        </Panel>
      )}
      {milestones.length > 0 && (
        <Panel title="Milestones">
          <Stack as="ol" gap="2.5" textStyle="sm">
            {milestones.map(({ id, stars, label, reachedAt }) => (
              <Flex as="li" key={id} align="center" gap="3">
                <StarCount stars={stars} minW="20" />
                <Text flex="1" minW="0" fontWeight="medium" overflowWrap="anywhere">
                  <bdi>{label}</bdi>
                </Text>
                <Badge colorPalette={reachedAt ? 'gold' : 'gray'}>
                  {reachedAt ? `Reached ${formatShowTime(reachedAt)}` : 'Not reached'}
                </Badge>
              </Flex>
            ))}
          </Stack>
        </Panel>
      )}
    </>
  );
}
