import { Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Balances, Books } from '#shared/contracts/books';
import { formatStars } from '#shared/money';
import { formatAmount } from '../../ui/amounts';
import { DataTable, type Column } from '../../ui/data-table';
import { Panel } from '../../ui/panel';

interface Row {
  label: string;
  centsOf: (balances: Balances) => number;
  isTotal?: true;
  isRare?: true;
}

const rows: Row[] = [
  { label: 'Owed to guests', centsOf: ({ owedCents }) => owedCents },
  { label: 'Overpaid to guests', centsOf: ({ overpaidCents }) => 0 - overpaidCents, isRare: true },
  { label: 'Unspent stars', centsOf: ({ unspentCents }) => unspentCents },
  { label: 'The producer’s', centsOf: ({ producerCents }) => producerCents },
  { label: 'Money held', centsOf: ({ heldCents }) => heldCents, isTotal: true },
];

export function BalancesPanel({ books: { opening, closing } }: { books: Books }): ReactNode {
  const weight = ({ isTotal }: Row) => (isTotal ? 'bold' : undefined);
  const money = (header: string, centsOf: (row: Row) => number): Column<Row> => ({
    header,
    align: 'end',
    cell: (row) => (
      <Span fontWeight={weight(row)} fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
        {formatAmount(centsOf(row))}
      </Span>
    ),
  });
  const columns: Column<Row>[] = [
    { header: 'Balance', cell: (row) => <Span fontWeight={weight(row)}>{row.label}</Span> },
    money('Opening', ({ centsOf }) => centsOf(opening)),
    { ...money('Change', ({ centsOf }) => centsOf(closing) - centsOf(opening)), hideBelow: 'sm' },
    money('Closing', ({ centsOf }) => centsOf(closing)),
  ];
  return (
    <Panel
      title="Balances"
      description="Whose the money is. Money held is all that has come in and not gone to guests, whether it is at Stripe or in your bank."
    >
      <DataTable
        label="Opening and closing balances"
        columns={columns}
        rows={rows.filter(({ isRare, centsOf }) => !isRare || centsOf(opening) || centsOf(closing))}
        rowKey={({ label }) => label}
        empty={null}
      />
      {closing.debtStars > 0 && (
        <Text color="fg.muted" textStyle="sm" mt="3">
          Apart from these, wallets ended {formatStars(closing.debtStars)} (
          {formatAmount(closing.debtCents)}) in debt, after refunds or chargebacks of stars that
          were already spent.
        </Text>
      )}
    </Panel>
  );
}
