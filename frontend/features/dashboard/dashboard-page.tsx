import { Box, Button, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { PublicGuest } from '#shared/contracts/guests';
import type { PublicShow } from '#shared/contracts/shows';
import { leaderOf, scoreOf } from '#shared/score';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { t } from '../../language/words';
import { About, Hero } from '../../flows/site-text/site-sections';
import { ContestStrip } from '../../ui/contests/contest-strip';
import { StarCount } from '../../ui/star-count';
import { Loaded } from '../../ui/states';
import { pausedGift, RESUME_GIFT } from '../../flows/giving/paused-gift';
import { SupportDialog } from '../../flows/giving/support-dialog';
import { GuestCard } from './guest-card';
import { OffAir } from './off-air';

function Wallet(): ReactNode {
  const stars = useMe()?.stars ?? 0;
  return (
    <Flex
      as="section"
      aria-labelledby="wallet"
      direction={{ base: 'row', md: 'column' }}
      align={{ base: 'center', md: 'stretch' }}
      justify="space-between"
      wrap="wrap"
      gap={{ base: '2', md: '3' }}
      minW={{ md: '64' }}
      p={{ base: '3', md: '5' }}
      bg="blackAlpha.400"
      borderWidth="1px"
      borderColor="whiteAlpha.300"
      borderRadius="l3"
    >
      <div>
        <Heading
          id="wallet"
          size="xs"
          letterSpacing={{ base: '0', md: '0.08em' }}
          color="whiteAlpha.900"
        >
          {t('dashboard.available').toUpperCase()}
        </Heading>
        <StarCount
          stars={stars}
          textStyle={{ base: '3xl', md: '5xl' }}
          fontWeight="extrabold"
          css={{ '& svg': { color: 'gold.solid', boxSize: '0.75em' } }}
        />
      </div>
      <Button asChild colorPalette="gold" focusRingColor="white" px={{ base: '3', md: '4' }}>
        <Link to="/store">{t('dashboard.buyMore')}</Link>
      </Button>
    </Flex>
  );
}

function LiveGuests({
  show,
  onSupport,
}: {
  show: PublicShow;
  onSupport: (guest: PublicGuest) => void;
}): ReactNode {
  const { guests, score } = show;
  const leaderId = leaderOf(guests, score);
  return (
    <Box as="section" aria-labelledby="live-guests">
      <Flex align="baseline" justify="space-between" columnGap="4" wrap="wrap" mb="4">
        <Heading id="live-guests" size={{ base: 'xl', md: '2xl' }}>
          {t('dashboard.liveGuests')}
        </Heading>
        <Text color="fg.muted" textStyle="sm">
          {t('dashboard.online', { count: guests.length })}
        </Text>
      </Flex>
      {guests.length === 0 ? (
        <OffAir show={show} onSupport={onSupport} />
      ) : (
        <Grid
          as="ul"
          gap={{ base: '3', sm: '4' }}
          templateColumns={{
            base: 'minmax(0, 1fr)',
            sm: 'repeat(auto-fill, minmax(13.5rem, 1fr))',
          }}
        >
          {guests.map((guest) => (
            <GuestCard
              key={guest.id}
              guest={guest}
              score={scoreOf(guest, score)}
              isLeader={guest.id === leaderId}
              onSupport={() => onSupport(guest)}
            />
          ))}
        </Grid>
      )}
    </Box>
  );
}

export default function DashboardPage(): ReactNode {
  const show = usePublicShow();
  const [query] = useSearchParams();
  const [supported, setSupported] = useState(query.has(RESUME_GIFT) ? pausedGift.read : undefined);
  return (
    <Loaded query={show} failure={t('dashboard.failed')}>
      {(loaded) => (
        <Stack gap={{ base: '6', md: '8' }}>
          <Hero content={loaded.content}>
            <Wallet />
          </Hero>
          <ContestStrip show={loaded} stars={loaded.show?.stars ?? 0} onPick={setSupported} />
          <LiveGuests show={loaded} onSupport={setSupported} />
          <About content={loaded.content} />
          {supported && (
            <SupportDialog
              guest={supported}
              offersAnonymity
              onClose={() => setSupported(undefined)}
            />
          )}
        </Stack>
      )}
    </Loaded>
  );
}
