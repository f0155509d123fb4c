import { Box, Text } from '@chakra-ui/react';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { dateTimeText, moneyText } from '../../language/figures';
import { t } from '../../language/words';
import { DataTable, type Column } from '../../ui/data-table';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import { historyLine } from './history-line';
import { TransactionChip } from './transaction-chip';

function Details(transaction: LedgerLine): ReactNode {
  return (
    <Box wordBreak="break-word" overflow="hidden">
      <Text fontWeight="medium">{historyLine(transaction)}</Text>
      <Text hideFrom="md" color="fg.muted" textStyle="xs" mt="0.5">
        {dateTimeText(transaction.timestamp)}
      </Text>
    </Box>
  );
}

/** A card tip moved money, and none of the wallet's stars. */
function Amount({ amount, metadata: { cardTip, amountCents = 0 } }: LedgerLine): ReactNode {
  if (!cardTip) return <StarCount stars={amount} signed color={amount > 0 ? 'fg.success' : 'fg'} />;
  return (
    <Box whiteSpace="nowrap">
      <Text fontWeight="semibold" color={amountCents < 0 ? 'fg.success' : 'fg'}>
        {moneyText(Math.abs(amountCents))}
      </Text>
      <Text color="fg.muted" textStyle="xs">
        {amountCents < 0 ? t('history.backToCard') : t('history.byCard')}
      </Text>
    </Box>
  );
}

const columns = (): Column<LedgerLine>[] => [
  {
    header: t('history.type'),
    hideBelow: 'sm',
    width: '8rem',
    cell: ({ type }) => <TransactionChip type={type} />,
  },
  { header: t('app.details'), cell: Details },
  {
    header: t('history.amount'),
    align: 'end',
    cell: Amount,
  },
  {
    header: t('app.date'),
    align: 'end',
    hideBelow: 'md',
    width: '12.5rem',
    cell: ({ timestamp }) => dateTimeText(timestamp),
  },
];

/** One user's purchases, gifts, adjustments and card tips. */
export function HistoryTable({
  transactions,
  empty,
}: {
  transactions: LedgerLine[];
  empty?: ReactNode;
}): ReactNode {
  return (
    <DataTable
      label={t('history.table')}
      columns={columns()}
      rows={transactions}
      rowKey={({ id }) => id}
      empty={empty ?? <Empty icon={<ReceiptText />} title="No transactions found" />}
    />
  );
}
