import { Box, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Appearance } from '#shared/contracts/guest-history';
import { formatCount } from '#shared/money';
import { DataTable, type Column } from '../../../ui/data-table';
import { formatDate } from '../../../ui/dates';
import { StarCount } from '../../../ui/star-count';
import { useShowMore } from '../use-show-more';

function Occasion({ showId, notes }: Appearance): ReactNode {
  if (!showId) return <Text overflowWrap="anywhere">{notes || 'Recorded by hand'}</Text>;
  return (
    <Link asChild variant="underline">
      <RouterLink to={`/admin/reports/${showId}`}>Show report</RouterLink>
    </Link>
  );
}

const columns: Column<Appearance>[] = [
  { header: 'Date', width: '8rem', cell: ({ date }) => formatDate(date) },
  { header: 'Show', cell: Occasion },
  { header: 'Gifts', align: 'end', hideBelow: 'sm', cell: ({ gifts }) => formatCount(gifts) },
  { header: 'Stars', align: 'end', cell: ({ stars }) => <StarCount stars={stars} /> },
];

export function AppearanceTable({ history }: { history: Appearance[] }): ReactNode {
  const [shown, showMore] = useShowMore(history, 10);
  return (
    <Box mt="-3">
      <DataTable
        label="Appearances"
        columns={columns}
        rows={shown}
        rowKey={({ id }) => id}
        empty={<Text color="fg.muted">None yet. Each show that they join is listed here.</Text>}
      />
      {showMore}
    </Box>
  );
}
