import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useGuestList } from '../../api/guest-list';
import { useShows } from '../../api/use-shows';
import { showName } from '../../flows/running-show/show-name';
import { DayField } from '../../ui/forms/day-field';
import { SelectField } from '../../ui/forms/fields';
import type { Filters } from './fetch-transactions';

const kinds: Record<NonNullable<Filters['kind']>, string> = {
  purchase: 'Card payments',
  gift: 'Gifts',
  reversal: 'Refunds and chargebacks',
  adjustment: 'Adjustments',
  'take-back': 'Gifts taken back',
  payout: 'Payouts',
  'payout-return': 'Payouts returned',
  'write-off': 'Write-offs',
  share: 'Changes of share',
};

const EARLIER = '(earlier)';

interface FilterFieldsProps {
  filters: Filters;
  onChange: (filters: Filters) => void;
}

export function FilterFields({ filters, onChange }: FilterFieldsProps): ReactNode {
  const { data, hasNextPage, fetchNextPage } = useShows();
  const shows = data?.shows ?? [];
  const guests = useGuestList('GET /api/guests').data?.guests ?? [];
  const bind = (name: keyof Filters) => ({
    value: filters[name] ?? '',
    onChange: (value: string) => onChange({ ...filters, [name]: value || undefined }),
  });
  const options = (any: string, pairs: string[][]) =>
    [['', any], ...pairs].map(([value = '', label = '']) => ({ value, label }));

  return (
    <SimpleGrid role="group" aria-label="Filters" columns={{ base: 2, lg: 5 }} gap="3" mb="4">
      <DayField label="From" {...bind('from')} />
      <DayField label="To" {...bind('to')} />
      <SelectField
        label="Kind"
        options={options('All kinds', Object.entries(kinds))}
        {...bind('kind')}
      />
      <SelectField
        label="Show"
        options={options('All shows', [
          ...shows.map((show) => [show.id, showName(show)]),
          ...(hasNextPage ? [[EARLIER, 'List earlier shows…']] : []),
        ])}
        value={filters.showId ?? ''}
        onChange={(id) => (id === EARLIER ? void fetchNextPage() : bind('showId').onChange(id))}
      />
      <SelectField
        label="Guest"
        options={options(
          'All guests',
          guests.map(({ id, name }) => [id, name]),
        )}
        {...bind('guestId')}
      />
    </SimpleGrid>
  );
}
