import { Button, Flex, Heading, Icon } from '@chakra-ui/react';
import { Crown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { t } from '../../language/words';
import { Avatar } from '../../ui/avatar';
import { LiveBadge } from '../../ui/live-badge';
import { StarCount } from '../../ui/star-count';

/** A row on a phone, so that a whole panel fits a screen or two, and a card on anything wider. */
export function GuestCard({
  guest,
  score,
  isLeader,
  onSupport,
}: {
  guest: PublicGuest;
  score: number;
  isLeader: boolean;
  onSupport: () => void;
}): ReactNode {
  const nameId = useId();
  return (
    <Flex
      as="li"
      layerStyle="panel"
      direction={{ base: 'row', sm: 'column' }}
      align="center"
      gap={{ base: '3', sm: '4' }}
      p={{ base: '3', sm: '5' }}
      pt={{ sm: '7' }}
    >
      <Avatar
        name={guest.name}
        src={guest.avatarUrl}
        css={{ '--avatar-size': { base: '2.75rem', sm: '5rem' } }}
        fontSize={{ base: 'xl', sm: '3xl' }}
        outline="2px solid"
        outlineColor="gold.solid"
        outlineOffset="2px"
      />
      <Flex
        direction="column"
        flex="1"
        minW="0"
        gap="1.5"
        align={{ sm: 'center' }}
        textAlign={{ sm: 'center' }}
      >
        <Heading
          as="h3"
          id={nameId}
          size={{ base: 'md', sm: 'lg' }}
          overflowWrap="anywhere"
          overflow="hidden"
        >
          {guest.name}
        </Heading>
        <Flex align="center" justify={{ sm: 'center' }} columnGap="2.5" wrap="wrap">
          <LiveBadge>{t('dashboard.liveNow')}</LiveBadge>
          <StarCount stars={score} textStyle={{ base: 'sm', sm: 'md' }} />
          {isLeader && (
            <Icon
              as={Crown}
              color="gold.fg"
              role="img"
              aria-hidden={false}
              aria-label={t('tip.leader')}
            />
          )}
        </Flex>
      </Flex>
      <Button w={{ sm: 'full' }} px="3" aria-describedby={nameId} onClick={onSupport}>
        {t('giving.support')}
      </Button>
    </Flex>
  );
}
