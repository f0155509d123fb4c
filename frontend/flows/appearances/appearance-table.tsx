import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Appearance } from '#shared/contracts/guest-history';
import { formatCount } from '#shared/money';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDate } from '../../ui/dates';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';

interface AppearanceTableProps<Row> {
  appearances: Row[];
  /** Adds a column that names the show. On a phone it takes the place of the gifts. */
  occasion?: (appearance: Row) => ReactNode;
  empty?: ReactNode;
}

export function AppearanceTable<Row extends Pick<Appearance, 'id' | 'date' | 'gifts' | 'stars'>>({
  appearances,
  occasion,
  empty = <Empty icon={<CalendarDays />} title="No appearances yet" />,
}: AppearanceTableProps<Row>): ReactNode {
  const columns: Column<Row>[] = [
    { header: 'Date', width: '8rem', cell: ({ date }) => formatDate(date) },
    ...(occasion ? [{ header: 'Show', cell: occasion }] : []),
    {
      header: 'Gifts',
      align: 'end',
      hideBelow: occasion && 'sm',
      cell: ({ gifts }) => formatCount(gifts),
    },
    { header: 'Stars', align: 'end', cell: ({ stars }) => <StarCount stars={stars} /> },
  ];
  return (
    <DataTable
      label="Appearances"
      columns={columns}
      rows={appearances}
      rowKey={({ id }) => id}
      empty={empty}
    />
  );
}
