import { HStack, Text } from '@chakra-ui/react';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Appearance, GuestWithStats } from '#shared/contracts/guest-history';
import { formatCount, formatStars } from '#shared/money';
import { useApi } from '../../api/queries';
import { Avatar } from '../../ui/avatar';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDate } from '../../ui/dates';
import { Dialog } from '../../ui/dialog';
import { StarCount } from '../../ui/star-count';
import { Empty, Loaded } from '../../ui/states';

const columns: Column<Appearance>[] = [
  { header: 'Date', cell: ({ date }) => formatDate(date) },
  { header: 'Gifts', align: 'end', cell: ({ gifts }) => formatCount(gifts) },
  { header: 'Stars', align: 'end', cell: ({ stars }) => <StarCount stars={stars} /> },
];

export function AppearancesDialog({
  guest,
  onClose,
}: {
  guest: GuestWithStats;
  onClose: () => void;
}): ReactNode {
  const query = useApi('GET /api/guest-history/{id}/history', { params: { id: guest.id } });
  const { bio, totalStars } = query.data?.guest ?? guest;
  return (
    <Dialog title={guest.name} onClose={onClose}>
      <HStack gap="4">
        <Avatar name={guest.name} src={guest.avatarUrl} size="lg" />
        <div>
          <Text fontWeight="semibold">{formatStars(totalStars)} over all shows</Text>
          <Text color="fg.muted" whiteSpace="pre-line" overflowWrap="anywhere">
            {bio}
          </Text>
        </div>
      </HStack>
      <Loaded query={query}>
        {({ history }) => (
          <DataTable
            label="Appearances"
            columns={columns}
            rows={history}
            rowKey={({ id }) => id}
            empty={<Empty icon={<CalendarDays />} title="No appearances yet" />}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
