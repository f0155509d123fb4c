import { Box, Flex, IconButton, Spinner } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { Notice } from '../../ui/notice';
import { firstPage, Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Loaded } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { ExportButton } from './export-button';
import { fetchTransactions, type Filters } from './fetch-transactions';
import { FilterFields } from './filter-fields';
import { TransactionDialog } from './transaction-dialog';
import { TransactionTable } from './transaction-table';
import { zoneName } from '../../ui/show-dates';

const FAILURE = 'Failed to load transactions. Please try again later.';

export function TransactionsTab({ title = 'Star Transactions' }: { title?: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim(), 300);
  const [paged, setPaged] = useState({ ...firstPage, search });
  const [filters, setFilters] = useState<Filters>({});
  const [opened, setOpened] = useState<LedgerLine>();

  const query = {
    ...filters,
    ...(paged.search === search ? paged : { ...paged, page: 1, search }),
  };
  const ledger = useQuery({
    queryKey: ['GET /api/stars/admin/transactions', query],
    queryFn: ({ signal }) => fetchTransactions(query, signal),
    placeholderData: keepPreviousData,
    // A search reads the whole ledger, so it is repeated only when asked for.
    refetchOnWindowFocus: search === '',
  });

  return (
    <Panel
      title={title}
      description={`Every purchase, gift and adjustment, newest first, in ${zoneName()} time. Open one for its details and its payment.`}
    >
      <Flex gap="2" wrap="wrap" mb="4">
        <SearchBox
          flex="1 1 12rem"
          placeholder="Search transactions..."
          value={typed}
          onChange={setTyped}
        />
        <IconButton
          aria-label="Refresh"
          variant="ghost"
          colorPalette="gray"
          me="auto"
          onClick={() => void ledger.refetch()}
        >
          {ledger.isFetching ? <Spinner size="sm" /> : <RefreshCw />}
        </IconButton>
        <ExportButton {...filters} search={typed.trim()} />
      </Flex>
      <FilterFields
        filters={filters}
        onChange={(to) => {
          setFilters(to);
          setPaged({ ...paged, page: 1 });
        }}
      />
      {ledger.isRefetchError && <Notice status="error" mb="4" title={FAILURE} />}
      <Loaded query={ledger} failure={FAILURE}>
        {({ transactions, total, atLeast }) => (
          <Box aria-busy={ledger.isPlaceholderData}>
            <TransactionTable transactions={transactions} onOpen={setOpened} />
            <Pager
              {...query}
              total={total}
              atLeast={atLeast}
              onChange={(to) => setPaged({ ...to, search })}
            />
          </Box>
        )}
      </Loaded>
      {opened && <TransactionDialog transaction={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
