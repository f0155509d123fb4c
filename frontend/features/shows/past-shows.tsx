import { Box, Flex, Link as ChakraLink, Skeleton, Stack, Text } from '@chakra-ui/react';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { Copy, History, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { showName } from '../../flows/running-show/show-name';
import { formatAmount } from '../../ui/amounts';
import { formatShowDateTime } from '../../ui/show-dates';
import { LoadMore } from '../../ui/load-more';
import { Panel } from '../../ui/panel';
import { RowMenu } from '../../ui/row-menu';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import { useShowMore } from '../../ui/use-show-more';
import type { ListedShow } from './show-reads';

/** Each row reads its show's report. */
const SHOWS_AT_FIRST = 5;

function Takings({ id }: { id: string }): ReactNode {
  const { data, isError } = useApi(
    'GET /api/admin/shows/{id}/report',
    { params: { id } },
    { staleTime: 60_000 },
  );
  if (!data && !isError) return <Skeleton w="24" h="10" />;
  const totals = data?.report.totals;
  return (
    <Box textAlign="end">
      {totals && <StarCount stars={totals.stars + totals.showOwnStars} />}
      <Text color="fg.muted" textStyle="xs">
        {totals ? `${formatAmount(totals.netCents)} net takings` : 'Takings not loaded'}
      </Text>
    </Box>
  );
}

interface PastShowsProps {
  shows: ListedShow[];
  parts: UseInfiniteQueryResult;
  onEdit: (show: ListedShow) => void;
  onCopy: (show: ListedShow) => void;
}

export function PastShows({ shows, parts, onEdit, onCopy }: PastShowsProps): ReactNode {
  const [shown, showMore] = useShowMore(shows, SHOWS_AT_FIRST);
  return (
    <Panel title="Past shows">
      {shows.length === 0 && <Empty icon={<History />} title="No show has ended yet" />}
      <Box as="ol" divideY="1px">
        {shown.map((show) => (
          <Flex as="li" key={show.id} align="center" columnGap="3" py="3" wrap="wrap">
            <Stack gap="0.5" flex="1 1 14rem" minW="0" overflow="hidden" overflowWrap="anywhere">
              <ChakraLink asChild fontWeight="semibold" w="fit-content" focusRingOffset="-2px">
                <Link to={`/admin/reports/${show.id}`}>
                  <bdi>{showName(show)}</bdi>
                </Link>
              </ChakraLink>
              <Text color="fg.muted" textStyle="sm">
                {formatShowDateTime(show.startedAt)}
              </Text>
              <Text textStyle="sm" lineClamp="2">
                {show.guestNames.join(', ')}
              </Text>
            </Stack>
            <Flex gap="2" align="center" ms="auto">
              <Takings id={show.id} />
              <RowMenu
                name={showName(show)}
                actions={[
                  { icon: <Pencil />, label: 'Rename', onSelect: () => onEdit(show) },
                  { icon: <Copy />, label: 'Copy to a new draft', onSelect: () => onCopy(show) },
                ]}
              />
            </Flex>
          </Flex>
        ))}
      </Box>
      {showMore || <LoadMore parts={parts}>Show earlier shows</LoadMore>}
    </Panel>
  );
}
