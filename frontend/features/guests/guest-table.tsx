import { Badge, Box, Button, HStack, Link } from '@chakra-ui/react';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GuestWithStats } from '#shared/contracts/guest-history';
import { formatCount } from '#shared/money';
import { Avatar } from '../../ui/avatar';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDate } from '../../ui/dates';
import { LiveBadge } from '../../ui/live-badge';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';

interface GuestTableProps {
  guests: GuestWithStats[];
  onOpen: (guest: GuestWithStats) => void;
  onSupport: (guest: GuestWithStats) => void;
}

export function GuestTable({ guests, onOpen, onSupport }: GuestTableProps): ReactNode {
  const columns: Column<GuestWithStats>[] = [
    {
      header: 'Name',
      cell: (guest) => (
        <HStack gap="3">
          <Avatar name={guest.name} src={guest.avatarUrl} hideBelow="sm" />
          <Box minW="0">
            <Link
              as="button"
              display="flex"
              minH="6"
              color="fg"
              fontWeight="semibold"
              textAlign="start"
              overflowWrap="anywhere"
              aria-haspopup="dialog"
              onClick={() => onOpen(guest)}
            >
              {guest.name}
            </Link>
            <StarCount stars={guest.accumulatedStars} color="fg.muted" fontWeight="medium" />
          </Box>
        </HStack>
      ),
    },
    {
      header: 'Appearances',
      hideBelow: 'md',
      width: '16%',
      cell: ({ appearances }) => formatCount(appearances),
    },
    {
      header: 'Last Appearance',
      hideBelow: 'md',
      width: '20%',
      cell: ({ lastAppearance }) => (lastAppearance ? formatDate(lastAppearance) : 'N/A'),
    },
    {
      header: 'Status',
      width: '12%',
      cell: ({ hosting }) =>
        hosting ? <LiveBadge>Live</LiveBadge> : <Badge colorPalette="gray">Offline</Badge>,
    },
    {
      header: 'Actions',
      hideHeader: true,
      align: 'end',
      width: '6rem',
      cell: (guest) => (
        <Button
          size="sm"
          px="3"
          variant={guest.hosting ? 'solid' : 'outline'}
          disabled={!guest.hosting}
          title={guest.hosting ? undefined : 'Only guests on air can receive stars'}
          onClick={() => onSupport(guest)}
        >
          Support
        </Button>
      ),
    },
  ];
  return (
    <DataTable
      label="Guests"
      columns={columns}
      rows={guests}
      rowKey={({ id }) => id}
      empty={<Empty icon={<Users />} title="No guests found" />}
    />
  );
}
