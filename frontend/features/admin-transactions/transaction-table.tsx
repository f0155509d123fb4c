import { Box, Flex, Text } from '@chakra-ui/react';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { Avatar } from '../../ui/avatar';
import { DataTable, type Column } from '../../ui/data-table';
import { formatShowDateTime } from '../../ui/show-dates';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import { TransactionChip } from '../../flows/history/transaction-chip';

/** On a narrow screen it also holds the columns that have no room. */
function User({ user, details, timestamp }: LedgerLine): ReactNode {
  return (
    <Flex gap="2.5" align="center">
      <Avatar name={user.username} src={user.imageUrl} size="sm" hideBelow="sm" />
      <Box overflow="hidden" wordBreak="break-word">
        <Text fontWeight="medium" lineClamp={2}>
          {user.username}
        </Text>
        <Box hideFrom="lg" color="fg.muted" textStyle="xs">
          <Text lineClamp={2}>{details}</Text>
          {formatShowDateTime(timestamp)}
        </Box>
      </Box>
    </Flex>
  );
}

function Details({ details, metadata: { message } }: LedgerLine): ReactNode {
  return (
    <Box wordBreak="break-word">
      <Text lineClamp={2}>{details}</Text>
      {message && !details.includes(message) && (
        <Text lineClamp={1} color="fg.muted" textStyle="xs">
          “<bdi>{message}</bdi>”
        </Text>
      )}
    </Box>
  );
}

const columns: Column<LedgerLine>[] = [
  { header: 'User', cell: User },
  { header: 'Type', hideBelow: 'sm', cell: ({ type }) => <TransactionChip type={type} /> },
  {
    header: 'Amount',
    align: 'end',
    cell: ({ amount }) => (
      <StarCount signed stars={amount} color={amount > 0 ? 'fg.success' : 'fg'} />
    ),
  },
  { header: 'Details', hideBelow: 'lg', width: '38%', cell: Details },
  {
    header: 'Date',
    align: 'end',
    hideBelow: 'lg',
    width: '12.5rem',
    cell: ({ timestamp }) => formatShowDateTime(timestamp),
  },
];

interface TransactionTableProps {
  transactions: LedgerLine[];
  onOpen: (transaction: LedgerLine) => void;
}

export function TransactionTable({ transactions, onOpen }: TransactionTableProps): ReactNode {
  return (
    <DataTable
      label="Star transactions"
      columns={columns}
      rows={transactions}
      rowKey={({ id }) => id}
      onRowClick={onOpen}
      empty={<Empty icon={<ReceiptText />} title="No transactions found" />}
    />
  );
}
