import { Link as ChakraLink, SimpleGrid, Stack } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Report } from '#shared/contracts/shows';
import { formatCount } from '#shared/money';
import { useApi } from '../../api/queries';
import { showName } from '../../flows/running-show/show-name';
import { formatShowDate } from '../../ui/show-dates';
import { FigureTiles, type Figure } from '../../ui/figures';
import { LiveBadge } from '../../ui/live-badge';
import { PageHeader } from '../../ui/page-header';
import { StarCount } from '../../ui/star-count';
import { Loaded } from '../../ui/states';
import { ContestPanels } from './contest-panels';
import { ExportButton } from './export-button';
import { GuestsPanel } from './guests-panel';
import { MoneyPanel } from './money-panel';
import { describeHours } from './show-times';
import { SupportersPanel } from './supporters-panel';
import { TakingsPanel } from './takings-panel';
import { formatAmount } from '../../ui/amounts';

const LIVE_POLL_MS = 10_000;
const gap = { base: '4', md: '6' };

function headlines({ totals }: Report): Figure[] {
  const { gifts, payments } = totals;
  return [
    {
      label: 'Stars given',
      value: <StarCount stars={totals.stars + totals.showOwnStars} fontWeight="inherit" />,
      note: `In ${formatCount(gifts)} ${gifts === 1 ? 'gift' : 'gifts'}, after refunds`,
    },
    {
      label: 'Paid by card',
      value: formatAmount(totals.paidCents),
      note: `In ${formatCount(payments)} ${payments === 1 ? 'payment' : 'payments'}`,
    },
    {
      label: 'Net takings',
      value: formatAmount(totals.netCents),
      note: 'After refunds and card fees',
    },
    {
      label: 'Guests earned',
      value: formatAmount(totals.guestCents),
      note: 'At their shares',
    },
  ];
}

export function ShowReport({ id }: { id: string }): ReactNode {
  const query = useApi(
    'GET /api/admin/shows/{id}/report',
    { params: { id } },
    { refetchInterval: ({ state }) => state.data?.report.show.endedAt === null && LIVE_POLL_MS },
  );
  return (
    <>
      <ChakraLink
        asChild
        textStyle="sm"
        fontWeight="medium"
        minH="6"
        mb="2"
        _print={{ display: 'none' }}
      >
        <Link to="/admin/reports">
          <ArrowLeft size={16} /> All shows
        </Link>
      </ChakraLink>
      <Loaded query={query} failure="Failed to load the report">
        {({ report }) => (
          <>
            <PageHeader
              title={showName(report.show)}
              subtitle={
                <>
                  {report.show.title && `${formatShowDate(report.show.startedAt)}, `}
                  {describeHours(report.show)}{' '}
                  {!report.show.endedAt && <LiveBadge>On air</LiveBadge>}
                </>
              }
              actions={<ExportButton showId={id} />}
            />
            <Stack gap={gap} css={{ '& section': { breakInside: 'avoid' } }}>
              <FigureTiles figures={headlines(report)} />
              <TakingsPanel minutes={report.timeline} />
              <GuestsPanel guests={report.guests} />
              <ContestPanels report={report} />
              <SimpleGrid columns={{ base: 1, lg: 2 }} gap={gap}>
                <MoneyPanel totals={report.totals} liability={report.liability} />
                <SupportersPanel supporters={report.topSupporters} />
              </SimpleGrid>
            </Stack>
          </>
        )}
      </Loaded>
    </>
  );
}
