import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Appearance } from '#shared/contracts/guest-history';
import { countText, dateText } from '../../language/figures';
import { t } from '../../language/words';
import { DataTable, type Column } from '../../ui/data-table';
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
  empty = <Empty icon={<CalendarDays />} title={t('guests.noAppearances')} />,
}: AppearanceTableProps<Row>): ReactNode {
  const columns: Column<Row>[] = [
    { header: t('app.date'), width: '8rem', cell: ({ date }) => dateText(date) },
    ...(occasion ? [{ header: t('guests.show'), cell: occasion }] : []),
    {
      header: t('guests.gifts'),
      align: 'end',
      hideBelow: occasion && 'sm',
      cell: ({ gifts }) => countText(gifts),
    },
    { header: t('stars.heading'), align: 'end', cell: ({ stars }) => <StarCount stars={stars} /> },
  ];
  return (
    <DataTable
      label={t('guests.appearances')}
      columns={columns}
      rows={appearances}
      rowKey={({ id }) => id}
      empty={empty}
    />
  );
}
