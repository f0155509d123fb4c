import { Button, Flex, Text } from '@chakra-ui/react';
import { Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import type { PublicShow } from '#shared/contracts/shows';
import { dateTimeText } from '../../language/figures';
import { t } from '../../language/words';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';

interface OffAirProps {
  show: PublicShow;
  onSupport: (guest: PublicGuest) => void;
}

/** Between shows: the next one, if it is announced, and the guests who still take late gifts. */
export function OffAir({ show: { next, late }, onSupport }: OffAirProps): ReactNode {
  const coming = next && [
    t('tip.nextShow'),
    next.title,
    next.startsAt && dateTimeText(next.startsAt),
  ];
  return (
    <Panel>
      <Empty
        icon={<Tv />}
        title={t('dashboard.nobody')}
        description={coming?.filter(Boolean).join(' · ')}
      />
      {late && (
        <Flex gap="2" wrap="wrap" justify="center" textAlign="center">
          <Text w="full" fontWeight="semibold">
            {t('tip.late')}
          </Text>
          {late.guests.map((guest) => (
            <Button
              key={guest.id}
              variant="outline"
              h="auto"
              py="2"
              whiteSpace="normal"
              onClick={() => onSupport(guest)}
            >
              {t('giving.title', { name: guest.name })}
            </Button>
          ))}
        </Flex>
      )}
    </Panel>
  );
}
