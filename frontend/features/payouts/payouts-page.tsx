import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { formatCount } from '#shared/money';
import { useApi } from '../../api/queries';
import { usePublicShow } from '../../api/use-public-show';
import { FigureTiles, type Figure } from '../../ui/figures';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { StatementTable } from '../../flows/paying-guests/statement-table';
import { Loaded } from '../../ui/states';
import { DebtsPanel } from './debts-panel';
import { DuePanel } from './due-panel';
import { formatAmount } from '../../ui/amounts';

const POLL_MS = 5_000;

function summarize(due: Due[]): Figure[] {
  // One guest's negative balance does not lower what the others are due.
  const sum = (field: 'amountCents' | 'stars' | 'disputedStars' | 'unfundedStars'): number =>
    due.reduce((total, row) => total + Math.max(0, row[field]), 0);
  const owed = due.filter(({ stars }) => stars > 0).length;
  return [
    {
      label: 'Due now',
      value: formatAmount(sum('amountCents')),
      note:
        owed === 0
          ? 'All settled'
          : `To ${formatCount(owed)} ${owed === 1 ? 'guest' : 'guests'}, after shares`,
    },
    {
      label: 'Stars owed',
      value: <StarCount stars={sum('stars')} fontWeight="inherit" />,
      note: 'Earned and not yet cleared',
    },
    {
      label: 'Disputed',
      value: <StarCount stars={sum('disputedStars')} fontWeight="inherit" />,
      note: 'From payments under an open dispute',
    },
    {
      label: 'Unfunded',
      value: <StarCount stars={sum('unfundedStars')} fontWeight="inherit" />,
      note: 'Sent from wallets now in debt',
    },
  ];
}

export default function PayoutsPage(): ReactNode {
  const organization = usePublicShow({ live: false }).data?.organization;
  const query = useApi('GET /api/admin/payouts', {}, { refetchInterval: POLL_MS });
  return (
    <>
      <PageHeader
        title="Payouts"
        subtitle="Ovation records payouts and moves no money. Pay each guest yourself, then mark it here to write their statement."
      />
      <Loaded query={query} failure="Failed to load the payouts">
        {({ due, debts, statements }) => (
          <Stack gap={{ base: '4', md: '6' }}>
            <FigureTiles figures={summarize(due)} />
            <DebtsPanel debts={debts} />
            <DuePanel due={due} />
            <Panel title="Latest statements" description="Older ones are in each guest's menu.">
              <StatementTable named {...{ statements, organization }} />
            </Panel>
          </Stack>
        )}
      </Loaded>
    </>
  );
}
