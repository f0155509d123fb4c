import { Box, Text } from '@chakra-ui/react';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Transaction } from '#shared/contracts/ledger-line';
import { formatCents } from '#shared/money';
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

/** A card tip moved money, and none of the wallet's stars. */
function Amount({ amount, metadata: { cardTip, amountCents = 0 } }: Transaction): ReactNode {
  if (!cardTip) return <StarCount stars={amount} signed color={amount > 0 ? 'fg.success' : 'fg'} />;
  return (
    <Box whiteSpace="nowrap">
      <Text fontWeight="semibold" color={amountCents < 0 ? 'fg.success' : 'fg'}>
        {formatCents(Math.abs(amountCents))}
      </Text>
      <Text color="fg.muted" textStyle="xs">
        {amountCents < 0 ? 'back to card' : 'by card'}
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
    cell: Amount,
  },
  {
    header: 'Date',
    align: 'end',
    hideBelow: 'md',
    width: '12.5rem',
    cell: ({ timestamp }) => formatDateTime(timestamp),
  },
];

/** One user's purchases, gifts, adjustments and card tips. */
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
