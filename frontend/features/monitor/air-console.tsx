import { Badge, Box, Circle, Flex, Grid, Heading, IconButton, Link, Text } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Reply } from '#shared/contracts/index';
import { formatCount } from '#shared/money';
import { usePublicShow } from '../../api/use-public-show';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { AirButtons } from './air-buttons';
import { AirNotes } from './air-notes';
import type { BanTarget } from './ban-dialog';
import { GiftLine, Message, Name } from './gift-line';

type AirReply = Reply<'GET /api/monitor/air'>;
export type AirQuery = UseQueryResult<AirReply>;

/** The first source has the oldest alert that is on any screen. */
function skipLine({ sources: [source] }: AirReply): number[] {
  return source?.onAir ? [source.onAir.seq, ...source.nextSeqs] : [];
}

function ConnectionLight({ names, isAdmin }: { names: string[]; isAdmin: boolean }): ReactNode {
  const color = names.length > 0 ? '#4ade80' : '#f87171';
  return (
    <Flex align="center" columnGap="2" wrap="wrap" textStyle="sm" minW="0">
      <Circle size="3" bg={color} boxShadow={`0 0 10px ${color}`} />
      <Text role="status" fontWeight="semibold">
        {names.length > 0 ? 'Overlay connected' : 'No overlay connected'}
      </Text>
      <Name fontWeight="normal">{names.join(', ')}</Name>
      {names.length === 0 && isAdmin && (
        <Link asChild color="inherit" textDecoration="underline" minH="6" focusRingColor="white">
          <RouterLink to="/overlay">Set it up</RouterLink>
        </Link>
      )}
    </Flex>
  );
}

interface ConsoleProps<Air> {
  air: Air;
  isAdmin: boolean;
  onBan: (target: BanTarget) => void;
}

function Screen({ air, isAdmin, onBan }: ConsoleProps<AirReply>): ReactNode {
  const mutedInSettings = usePublicShow({ live: false }).data?.settings.soundsMuted;
  const connected = air.sources.filter((source) => source.connected);
  const onAir = air.sources[0]?.onAir;
  const states = [
    air.controls.paused && 'Paused',
    air.controls.muted && 'Muted',
    mutedInSettings && 'Muted in settings',
  ];

  return (
    <Box layerStyle="stage" borderRadius="l2" p="4" minW="0">
      <Flex justify="space-between" align="center" gap="2" wrap="wrap" minH="6">
        <Flex gap="2" align="center" wrap="wrap">
          <Heading size="xs" textTransform="uppercase" letterSpacing="0.12em">
            On air
          </Heading>
          {states.filter(Boolean).map((state) => (
            <Badge key={String(state)} bg="#fbbf24" color="black">
              {state}
            </Badge>
          ))}
        </Flex>
        <ConnectionLight names={connected.map(({ name }) => name).sort()} isAdmin={isAdmin} />
      </Flex>
      <Flex align="center" gap={{ base: '1', md: '4' }} mt="2" h="5.25rem">
        <Box flex="1" minW="0" maxH="full" overflow="hidden" data-on-air={onAir?.seq}>
          {onAir ? (
            <>
              <GiftLine sender={onAir.name} stars={onAir.stars} guestName={onAir.guestName} />
              <Message lineClamp={{ base: 1, sm: 2 }} textStyle={{ base: 'sm', md: 'lg' }}>
                {onAir.message}
              </Message>
            </>
          ) : (
            <Text textStyle="lg" opacity="0.85">
              No alert is on screen.
            </Text>
          )}
        </Box>
        {onAir && onAir.kind !== 'test' && (
          <IconButton
            aria-label="Ban"
            title="Ban the sender"
            variant="plain"
            color="white"
            focusRingColor="white"
            _hover={{ bg: 'whiteAlpha.300' }}
            onClick={() => onBan({ ...onAir, gift: { seq: onAir.seq } })}
          >
            <Ban />
          </IconButton>
        )}
        <Text textAlign="center" textStyle="sm" flexShrink="0">
          <Box as="span" display="block" textStyle="4xl" fontWeight="extrabold">
            {formatCount(air.waiting)}
          </Box>{' '}
          waiting
        </Text>
      </Flex>
    </Box>
  );
}

export function AirConsole({ air, ...screen }: ConsoleProps<AirQuery>): ReactNode {
  return (
    <Panel aria-label="On air" p="3">
      <Loaded query={air} failure="Failed to load what is on air">
        {(reply) => (
          <Grid gap="3" templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) 2fr' }}>
            <Screen air={reply} {...screen} />
            <AirButtons controls={reply.controls} line={skipLine(reply)} />
          </Grid>
        )}
      </Loaded>
      {air.data && <AirNotes air={air.data} />}
    </Panel>
  );
}
