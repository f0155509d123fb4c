import { HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { GuestWithStats } from '#shared/contracts/guest-history';
import { useApi } from '../../api/queries';
import { AppearanceTable } from '../../flows/appearances/appearance-table';
import { starsText, t } from '../../language/words';
import { Avatar } from '../../ui/avatar';
import { Dialog } from '../../ui/dialog';
import { Loaded } from '../../ui/states';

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
          <Text fontWeight="semibold">
            {t('guests.overAllShows', { amount: starsText(totalStars) })}
          </Text>
          <Text color="fg.muted" whiteSpace="pre-line" overflowWrap="anywhere">
            {bio}
          </Text>
        </div>
      </HStack>
      <Loaded query={query}>{({ history }) => <AppearanceTable appearances={history} />}</Loaded>
    </Dialog>
  );
}
