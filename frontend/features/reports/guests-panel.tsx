import { Box, Button, Text } from '@chakra-ui/react';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Report } from '#shared/contracts/shows';
import { formatCount, formatStars } from '#shared/money';
import { reportedShare } from '#shared/owed';
import { DataTable, type Column } from '../../ui/data-table';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import { formatAmount } from '../../ui/amounts';

type Row = Report['guests'][number];

function shareOf(row: Row, ifMixed: string): string {
  const percent = reportedShare(row);
  return percent === null ? ifMixed : `${percent}%`;
}

export function GuestsPanel({ guests }: Pick<Report, 'guests'>): ReactNode {
  const mostStars = Math.max(1, ...guests.map(({ stars }) => stars));
  const columns: Column<Row>[] = [
    {
      header: 'Guest',
      width: '45%',
      cell: (row) => (
        <Box overflow="hidden" wordBreak="break-word">
          <Text fontWeight="semibold">
            <bdi>{row.name}</bdi>
          </Text>
          <Text hideFrom="md" color="fg.muted" textStyle="xs">
            {formatStars(row.stars)} at {shareOf(row, 'mixed shares')}
          </Text>
          <Box
            h="1.5"
            mt="1.5"
            borderRadius="full"
            bg="star"
            style={{ width: `${(Math.max(0, row.stars) / mostStars) * 100}%` }}
          />
        </Box>
      ),
    },
    { header: 'Gifts', align: 'end', hideBelow: 'md', cell: ({ gifts }) => formatCount(gifts) },
    {
      header: 'Stars',
      align: 'end',
      hideBelow: 'md',
      cell: ({ stars }) => <StarCount stars={stars} />,
    },
    {
      header: 'Share',
      align: 'end',
      hideBelow: 'md',
      cell: (row) => shareOf(row, 'Mixed'),
    },
    { header: 'Earned', align: 'end', cell: ({ earnedCents }) => formatAmount(earnedCents) },
    {
      header: 'Paid',
      align: 'end',
      hideBelow: 'sm',
      cell: ({ paidCents }) => formatAmount(paidCents),
    },
    { header: 'Still owed', align: 'end', cell: ({ owedCents }) => formatAmount(owedCents) },
  ];
  return (
    <Panel
      title="By guest"
      description="Earned and paid for this show, and still owed today over all shows."
      actions={
        <Button asChild size="sm" variant="outline" _print={{ display: 'none' }}>
          <Link to="/admin/payouts">Go to payouts</Link>
        </Button>
      }
    >
      <DataTable
        label="Earnings by guest"
        columns={columns}
        rows={guests.toSorted((a, b) => b.stars - a.stars)}
        rowKey={({ id }) => id}
        empty={<Empty icon={<Users />} title="No guests in this show" />}
      />
    </Panel>
  );
}
