import { Circle, Flex, Heading, LinkBox, LinkOverlay, Stack, Text } from '@chakra-ui/react';
import { ChartColumn, ChevronRight, Clapperboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reply } from '#shared/contracts/index';
import { useShows } from '../../api/use-shows';
import { showName } from '../../flows/running-show/show-name';
import { formatShowDate, zoneName } from '../../ui/show-dates';
import { FigureTiles, type Figure } from '../../ui/figures';
import { LiveBadge } from '../../ui/live-badge';
import { PageHeader } from '../../ui/page-header';
import { LoadMore } from '../../ui/load-more';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { describeHours } from './show-times';
import { formatAmount } from '../../ui/amounts';

type Shows = Reply<'GET /api/admin/shows'>;

function allTimeFigures(allTime: Shows['allTime']): Figure[] {
  return [
    { label: 'Paid by card', cents: allTime.paidCents, note: 'During and between shows' },
    { label: 'Reversed', cents: allTime.reversedCents, note: 'Refunds and chargebacks' },
    { label: 'Card fees', cents: allTime.estimatedCardFeeCents, note: 'Estimated' },
    { label: 'Paid to guests', cents: allTime.paidOutCents, note: 'As marked on Payouts' },
  ].map(({ cents, ...figure }) => ({ ...figure, value: formatAmount(cents) }));
}

function ShowRow({ show }: { show: Shows['shows'][number] }): ReactNode {
  return (
    <LinkBox
      as="li"
      layerStyle="panel"
      display="flex"
      alignItems="center"
      gap="4"
      p="4"
      _hover={{ borderColor: 'brand.border' }}
    >
      <Circle size="10" bg="brand.subtle" color="brand.fg" hideBelow="sm">
        <Clapperboard size={20} />
      </Circle>
      <Stack gap="0" flex="1" minW="0">
        <Flex align="center" columnGap="2" wrap="wrap">
          <LinkOverlay
            asChild
            fontWeight="semibold"
            overflowWrap="anywhere"
            focusVisibleRing="outside"
          >
            <Link to={`/admin/reports/${show.id}`}>
              <bdi>{showName(show)}</bdi>
            </Link>
          </LinkOverlay>
          {!show.endedAt && <LiveBadge>On air</LiveBadge>}
        </Flex>
        <Text color="fg.muted" textStyle="sm">
          {show.title && `${formatShowDate(show.startedAt)}, `}
          {describeHours(show)}
        </Text>
        <Text textStyle="sm" lineClamp="2" wordBreak="break-word">
          {show.guestNames.join(', ')}
        </Text>
      </Stack>
      <ChevronRight size={20} />
    </LinkBox>
  );
}

function ShowRows({ shows }: Pick<Shows, 'shows'>): ReactNode {
  if (shows.length === 0) {
    return (
      <Panel>
        <Empty
          icon={<ChartColumn />}
          title="No shows yet"
          description="A show starts when you add the first guest to it, and gets its report at once."
        />
      </Panel>
    );
  }
  return (
    <Stack as="ol" aria-label="Shows" gap="3">
      {shows.map((show) => (
        <ShowRow key={show.id} show={show} />
      ))}
    </Stack>
  );
}

export function ShowList(): ReactNode {
  const query = useShows();
  return (
    <>
      <PageHeader
        title="Reports"
        subtitle={`What each show took in, and what its guests earned. Dates are in ${zoneName()} time.`}
      />
      <Loaded query={query} failure="Failed to load the shows">
        {({ shows, allTime }) => (
          <>
            <Heading size="lg" mb="3">
              All time
            </Heading>
            <FigureTiles figures={allTimeFigures(allTime)} />
            <Heading size="lg" mt="8" mb="3">
              Shows
            </Heading>
            <ShowRows shows={shows} />
            <LoadMore parts={query}>Show earlier shows</LoadMore>
          </>
        )}
      </Loaded>
    </>
  );
}
