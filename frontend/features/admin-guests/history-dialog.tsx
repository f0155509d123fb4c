import { Box, Flex, Heading, Separator, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Appearance, GuestWithStats } from '#shared/contracts/guest-history';
import type { Guest } from '#shared/contracts/guests';
import { formatCount } from '#shared/money';
import { useApi } from '../../api/queries';
import { Avatar } from '../../ui/avatar';
import { Dialog } from '../../ui/dialog';
import { StarCount } from '../../ui/star-count';
import { Loaded } from '../../ui/states';
import { AppearanceForm } from './appearance-form';
import { AppearanceList } from './appearance-list';
import { BioForm } from './bio-form';

function Profile({ guest, history }: { guest: GuestWithStats; history: Appearance[] }): ReactNode {
  const figures = {
    Appearances: formatCount(guest.appearances),
    'Earned in all': <StarCount stars={guest.totalStars} fontWeight="bold" />,
    'Paid out': <StarCount stars={guest.starsUsed} fontWeight="bold" />,
    'Still owed': <StarCount stars={guest.accumulatedStars} fontWeight="bold" />,
  };
  return (
    <>
      <SimpleGrid as="dl" columns={{ base: 2, sm: 4 }} gap="2">
        {Object.entries(figures).map(([label, figure]) => (
          <Box key={label} bg="bg.subtle" borderWidth="1px" borderRadius="l2" p="3">
            <Text as="dt" color="fg.muted" textStyle="xs">
              {label}
            </Text>
            <Text as="dd" textStyle="lg" fontWeight="bold">
              {figure}
            </Text>
          </Box>
        ))}
      </SimpleGrid>
      <BioForm guest={guest} />
      <Separator />
      <Heading as="h3" size="md">
        Appearances
      </Heading>
      <AppearanceList history={history} />
      <AppearanceForm guestId={guest.id} />
    </>
  );
}

export function HistoryDialog(props: { guest: Guest; onClose: () => void }): ReactNode {
  const { guest, onClose } = props;
  const history = useApi('GET /api/guest-history/{id}/history', { params: { id: guest.id } });
  const title = (
    <Flex align="center" gap="3">
      <Avatar name={guest.name} src={guest.avatarUrl} />
      <bdi>{guest.name}</bdi>
    </Flex>
  );
  return (
    <Dialog size="lg" title={title} closesOutside={false} onClose={onClose}>
      <Loaded query={history} failure="Failed to load this guest's history">
        {(reply) => <Profile {...reply} />}
      </Loaded>
    </Dialog>
  );
}
