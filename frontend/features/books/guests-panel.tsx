import { Span, Text } from '@chakra-ui/react';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GuestTotals } from '#shared/contracts/books';
import { useApi } from '../../api/queries';
import { formatAmount } from '../../ui/amounts';
import { DataTable, type Column } from '../../ui/data-table';
import { Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { Empty, Loaded, Loading } from '../../ui/states';
import { untilCaughtUp } from './catching-up';
import type { Days } from './days';
import { FileButton } from './file-button';

const PAGE_SIZE = 50;

type Amount = Extract<keyof GuestTotals, `${string}Cents`>;

const money = (header: string, name: Amount, hideBelow?: 'sm'): Column<GuestTotals> => ({
  header,
  hideBelow,
  align: 'end',
  cell: (guest) => (
    <Span fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
      {formatAmount(guest[name])}
    </Span>
  ),
});

const columns: Column<GuestTotals>[] = [
  {
    header: 'Guest',
    cell: ({ name }) => (
      <Text fontWeight="semibold" wordBreak="break-word">
        <bdi>{name}</bdi>
      </Text>
    ),
  },
  money('Opening', 'openingCents', 'sm'),
  money('Earned', 'earnedCents'),
  money('Paid', 'paidCents'),
  money('Written off', 'writtenOffCents', 'sm'),
  money('Closing', 'closingCents'),
];

export function GuestsPanel({ days }: { days: Days }): ReactNode {
  const [paging, setPaging] = useState({ page: 1, limit: PAGE_SIZE });
  const query = useApi(
    'GET /api/admin/books/guests',
    { query: { ...days, ...paging } },
    untilCaughtUp,
  );
  return (
    <Panel
      title="By guest"
      description="What each was owed, earned and was paid. Pick a year for their tax totals."
      actions={
        <FileButton kind="guest-totals" days={days} size="sm">
          Guests’ totals
        </FileButton>
      }
    >
      <Loaded query={query} failure="Failed to load the guests’ totals">
        {({ guests, pagination, catchingUp }) =>
          catchingUp ? (
            <Loading />
          ) : (
            <>
              <DataTable
                label="Totals by guest"
                columns={columns}
                rows={guests}
                rowKey={({ id }) => id}
                empty={<Empty icon={<Users />} title="No guest earned or was owed anything" />}
              />
              {pagination.total > PAGE_SIZE && (
                <Pager {...pagination} sizes={[PAGE_SIZE, 100]} onChange={setPaging} />
              )}
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
