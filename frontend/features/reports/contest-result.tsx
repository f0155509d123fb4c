import { Badge, Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Poll, Round } from '#shared/contracts/contests';
import { formatCount } from '#shared/money';
import { formatShowTime } from '../../ui/show-dates';
import { StarCount } from '../../ui/star-count';

interface Line {
  name: string;
  stars: number;
  reversedLaterStars: number;
  missedStars: number;
}

interface Props {
  title: string;
  contest: Round | Poll;
  lines: Line[];
}

/** What has happened since the result, which stands all the same. */
function notesOn({ reversedLaterStars, missedStars }: Line): string {
  const refunds = reversedLaterStars > 0 ? 'refunded or taken back' : 'restored';
  return [
    reversedLaterStars &&
      `${formatCount(Math.abs(reversedLaterStars))} ${refunds} after the result.`,
    missedStars && `${formatCount(missedStars)} sent in time, but stored after the result.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ContestResult({ title, contest, lines }: Props): ReactNode {
  const { startedAt, status, winner } = contest;
  const most = Math.max(1, ...lines.map(({ stars }) => stars));
  return (
    <Box as="li" minW="0">
      <Flex align="baseline" gap="2" mb="2">
        <Heading as="h3" size="md" minW="0" overflowWrap="anywhere">
          {title}
        </Heading>
        {winner === null && <Badge>{status === 'final' ? 'Tie' : 'No result yet'}</Badge>}
        <Text ms="auto" flex="none" color="fg.muted" textStyle="sm">
          {formatShowTime(startedAt)}
        </Text>
      </Flex>
      <Stack as="ol" gap="2.5" textStyle="sm">
        {lines
          .map((line, index) => ({ ...line, index }))
          .sort((one, other) => other.stars - one.stars)
          .map((line) => (
            <li key={line.index}>
              <Flex align="center" gap="2">
                <Text minW="0" fontWeight="medium" overflowWrap="anywhere">
                  <bdi>{line.name}</bdi>
                </Text>
                {line.index === winner && <Badge colorPalette="gold">Winner</Badge>}
                <StarCount stars={line.stars} ms="auto" />
              </Flex>
              <Box h="1.5" mt="1" bg="bg.muted" rounded="full">
                <Box
                  h="full"
                  rounded="full"
                  bg={line.index === winner ? 'gold.solid' : 'colorPalette.solid'}
                  style={{ width: `${(Math.max(0, line.stars) / most) * 100}%` }}
                />
              </Box>
              <Text color="fg.muted" textStyle="xs" mt="1" _empty={{ display: 'none' }}>
                {notesOn(line)}
              </Text>
            </li>
          ))}
      </Stack>
    </Box>
  );
}
