import { Box, Flex, Grid, Icon, Stack, Text } from '@chakra-ui/react';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { formatCount } from '#shared/money';
import { leaderOf, scoreOf } from '#shared/score';
import { goalOf, liveTotals, scoredGuests } from '../../overlay/stage/standings';
import { Avatar } from '../../ui/avatar';
import { ProgressBar } from '../../ui/progress-bar';
import { StarCount } from '../../ui/star-count';
import { useShowMore } from '../../ui/use-show-more';

const GUESTS_AT_FIRST = 12;

/** The guests on air, highest score first, and the goal. */
export function Scoreboard({ state }: { state: OverlayState }): ReactNode {
  const { score } = state.design;
  const ranked = scoredGuests(state).sort((a, b) => scoreOf(b, score) - scoreOf(a, score));
  const [guests, showMore] = useShowMore(ranked, GUESTS_AT_FIRST);
  const leaderId = leaderOf(ranked, score);
  const goal = goalOf(state);
  const { showStars } = liveTotals(state);

  return (
    <Stack gap="3">
      {guests.length === 0 && <Text color="fg.muted">Nobody is on air.</Text>}
      <Grid
        as="ol"
        aria-label="Scores"
        gap="2"
        templateColumns="repeat(auto-fill, minmax(min(15rem, 100%), 1fr))"
      >
        {guests.map((guest) => (
          <Flex
            as="li"
            key={guest.id}
            align="center"
            gap="2.5"
            px="3"
            py="2"
            bg="bg.subtle"
            borderWidth="1px"
            borderRadius="l2"
            borderColor={guest.id === leaderId ? 'star' : undefined}
          >
            <Avatar size="sm" name={guest.name} src={guest.avatarUrl} />
            <Box as="bdi" flex="1" fontWeight="medium" truncate>
              {guest.name}
            </Box>
            {guest.id === leaderId && (
              <Icon
                role="img"
                aria-hidden={false}
                aria-label="In the lead"
                color="star"
                boxSize="4"
              >
                <Crown />
              </Icon>
            )}
            <StarCount stars={scoreOf(guest, score)} />
          </Flex>
        ))}
      </Grid>
      {showMore}
      {goal.visible && (
        <ProgressBar
          label={`Goal: ${formatCount(showStars)} of ${formatCount(goal.targetStars)}`}
          fraction={Math.max(0, showStars) / goal.targetStars}
        />
      )}
    </Stack>
  );
}
