import { Badge, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Books } from '#shared/contracts/books';
import { formatCounted } from '#shared/money';
import { useApi } from '../../api/queries';
import { usePublicShow } from '../../api/use-public-show';
import { formatAmount } from '../../ui/amounts';
import { FigureTiles, type Figure } from '../../ui/figures';
import { PageHeader } from '../../ui/page-header';
import { zoneName } from '../../ui/show-dates';
import { Loaded, Loading } from '../../ui/states';
import { BalancesPanel } from './balances-panel';
import { untilCaughtUp } from './catching-up';
import { around, formatDay, nameOf, today, type Days } from './days';
import { FileButton } from './file-button';
import { GuestsPanel } from './guests-panel';
import { PeriodPicker } from './period-picker';
import { ReconcilePanel } from './reconcile-panel';
import { Statements } from './statements';

const onPaper = {
  zoom: 0.72,
  '& *': { boxShadow: 'none' },
  '& section:not(:has(table, ul)), & tr': { breakInside: 'avoid' },
};

function headlines(books: Books): Figure[] {
  return [
    {
      label: 'Paid by card',
      cents: books.paidCents,
      note: `In ${formatCounted(books.payments, 'payment')}`,
    },
    { label: 'Net takings', cents: books.netCents, note: 'After reversals and fees' },
    {
      label: 'Guests earned',
      cents: books.guestEarnedCents,
      note: `${formatAmount(books.closing.owedCents)} owed at the end`,
    },
    {
      label: 'Producer’s part',
      cents: books.producerCents,
      note: 'After guests and unspent stars',
    },
  ].map(({ cents, ...figure }) => ({ ...figure, value: formatAmount(cents) }));
}

function Status({ ended, stillEstimatedPayments }: Books): ReactNode {
  const [label, colorPalette] = !ended
    ? ['Still running', 'blue']
    : stillEstimatedPayments > 0
      ? ['Ended, with estimated fees', 'orange']
      : ['Final', 'green'];
  return (
    <Badge size="lg" colorPalette={colorPalette}>
      {label}
    </Badge>
  );
}

/** The days are in the address, so that a month can be bookmarked or sent. */
function useDays(): [Days, (days: Days) => void] {
  const [params, setParams] = useSearchParams();
  const [from, to] = [params.get('from') ?? '', params.get('to') ?? ''];
  const areDays = [from, to].every((day) => /^2\d{3}-\d\d-\d\d$/.test(day) && Date.parse(day));
  return [
    areDays ? { from, to } : around(today(), 'month'),
    (days) => setParams({ ...days }, { replace: true }),
  ];
}

export default function BooksPage(): ReactNode {
  const [days, setDays] = useDays();
  const query = useApi('GET /api/admin/books', { query: days }, untilCaughtUp);
  const organization = usePublicShow({ live: false }).data?.organization.name;
  return (
    <Stack gap="0" _print={onPaper}>
      <Text display="none" fontWeight="semibold" _print={{ display: 'block' }}>
        {organization}
      </Text>
      <PageHeader
        title={`Books for ${nameOf(days)}`}
        subtitle={`${formatDay(days.from)} to ${formatDay(days.to)}, in ${zoneName()} time.`}
        actions={
          <>
            <FileButton kind="journal" days={days}>
              Journal
            </FileButton>
            <Button variant="outline" onClick={() => window.print()} _print={{ display: 'none' }}>
              <Printer />
              Print
            </Button>
          </>
        }
      />
      <Stack gap={{ base: '4', md: '6' }}>
        <Flex justify="space-between" align="center" gap="3" wrap="wrap">
          <PeriodPicker days={days} onChange={setDays} />
          {query.data?.books && <Status {...query.data.books} />}
        </Flex>
        <Loaded query={query} failure="Failed to load the books">
          {({ books }) =>
            books ? (
              <Stack gap="inherit" key={`${days.from} ${days.to}`}>
                <FigureTiles
                  figures={headlines(books)}
                  _print={{ gridTemplateColumns: 'repeat(4, 1fr)' }}
                />
                <Statements books={books} />
                <BalancesPanel books={books} />
                <GuestsPanel days={days} />
                <ReconcilePanel days={days} />
              </Stack>
            ) : (
              <Stack align="center" color="fg.muted" gap="0">
                <Loading />
                Summing a long ledger. The work is kept for next time.
              </Stack>
            )
          }
        </Loaded>
      </Stack>
    </Stack>
  );
}
