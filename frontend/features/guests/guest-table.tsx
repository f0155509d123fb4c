import { Badge, Box, Button, HStack, Link } from '@chakra-ui/react';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GuestWithStats } from '#shared/contracts/guest-history';
import { countText, dateText } from '../../language/figures';
import { t } from '../../language/words';
import { Avatar } from '../../ui/avatar';
import { DataTable, type Column } from '../../ui/data-table';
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
      header: t('guests.name'),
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
      header: t('guests.appearances'),
      hideBelow: 'md',
      width: '16%',
      cell: ({ appearances }) => countText(appearances),
    },
    {
      header: t('guests.lastAppearance'),
      hideBelow: 'md',
      width: '20%',
      cell: ({ lastAppearance }) => (lastAppearance ? dateText(lastAppearance) : t('guests.never')),
    },
    {
      header: t('guests.status'),
      width: '12%',
      cell: ({ hosting }) =>
        hosting ? (
          <LiveBadge>{t('guests.live')}</LiveBadge>
        ) : (
          <Badge colorPalette="gray">{t('guests.offline')}</Badge>
        ),
    },
    {
      header: t('guests.actions'),
      hideHeader: true,
      align: 'end',
      width: '6rem',
      cell: (guest) => (
        <Button
          size="sm"
          px="3"
          variant={guest.hosting ? 'solid' : 'outline'}
          disabled={!guest.hosting}
          title={guest.hosting ? undefined : t('guests.onlyOnAir')}
          onClick={() => onSupport(guest)}
        >
          {t('giving.support')}
        </Button>
      ),
    },
  ];
  return (
    <DataTable
      label={t('nav.guests')}
      columns={columns}
      rows={guests}
      rowKey={({ id }) => id}
      empty={<Empty icon={<Users />} title={t('guests.none')} />}
    />
  );
}
