import { Box, Text } from '@chakra-ui/react';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Transaction } from '#shared/contracts/ledger-line';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDateTime } from '../../ui/dates';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import { TransactionChip } from './transaction-chip';

function Details({ details, metadata, timestamp }: Transaction): ReactNode {
  const { message } = metadata;
  return (
    <Box wordBreak="break-word" overflow="hidden">
      <Text fontWeight="medium">{details}</Text>
      {message && !details.includes(message) && (
        <Text color="fg.muted" whiteSpace="pre-line">
          “<bdi>{message}</bdi>”
        </Text>
      )}
      <Text hideFrom="md" color="fg.muted" textStyle="xs" mt="0.5">
        {formatDateTime(timestamp)}
      </Text>
    </Box>
  );
}

const columns: Column<Transaction>[] = [
  {
    header: 'Type',
    hideBelow: 'sm',
    width: '8rem',
    cell: ({ type }) => <TransactionChip type={type} />,
  },
  { header: 'Details', cell: Details },
  {
    header: 'Amount',
    align: 'end',
    cell: ({ amount }) => (
      <StarCount stars={amount} signed color={amount > 0 ? 'fg.success' : 'fg'} />
    ),
  },
  {
    header: 'Date',
    align: 'end',
    hideBelow: 'md',
    width: '12.5rem',
    cell: ({ timestamp }) => formatDateTime(timestamp),
  },
];

/** One wallet's purchases, gifts and adjustments. */
export function HistoryTable({
  transactions,
  empty,
}: {
  transactions: Transaction[];
  empty?: ReactNode;
}): ReactNode {
  return (
    <DataTable
      label="Star history"
      columns={columns}
      rows={transactions}
      rowKey={({ id }) => id}
      empty={empty ?? <Empty icon={<ReceiptText />} title="No transactions found" />}
    />
  );
}
