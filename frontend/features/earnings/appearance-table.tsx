import { Clapperboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '#shared/money';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDate } from '../../ui/dates';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import type { Earnings } from './earnings';

const columns: Column<Earnings['appearances'][number]>[] = [
  { header: 'Date', cell: ({ date }) => formatDate(date) },
  { header: 'Gifts', align: 'end', cell: ({ gifts }) => formatCount(gifts) },
  { header: 'Stars', align: 'end', cell: ({ stars }) => <StarCount stars={stars} /> },
];

export function AppearanceTable({ appearances }: Pick<Earnings, 'appearances'>): ReactNode {
  return (
    <DataTable
      label="Appearances"
      columns={columns}
      rows={appearances}
      rowKey={({ id }) => id}
      empty={<Empty icon={<Clapperboard />} title="No appearances yet" />}
    />
  );
}
