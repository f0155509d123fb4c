import { Button, Stack } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { PayoutsSummary } from '#shared/contracts/payouts';
import { formatCounted } from '#shared/money';
import { hasRole } from '#shared/roles';
import { useApi } from '../../api/queries';
import { useMe } from '../../api/use-me';
import { usePublicShow } from '../../api/use-public-show';
import { FigureTiles, type Figure } from '../../ui/figures';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { StatementTable } from '../../flows/paying-guests/statement-table';
import { Loaded } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { BatchDialog } from './batch-dialog';
import { ConnectPanel } from './connect-panel';
import { DebtsPanel } from './debts-panel';
import { DuePanel, firstView } from './due-panel';
import type { Method } from './use-batch';
import { formatAmount } from '../../ui/amounts';

const POLL_MS = 5_000;

function summarize(summary: PayoutsSummary): Figure[] {
  const { guestsOwed } = summary;
  const stars = (count: number): ReactNode => <StarCount stars={count} fontWeight="inherit" />;
  return [
    {
      label: 'Due now',
      value: formatAmount(summary.amountCents),
      note: guestsOwed ? `To ${formatCounted(guestsOwed, 'guest')}, after shares` : 'All settled',
    },
    { label: 'Stars owed', value: stars(summary.stars), note: 'Earned and not yet cleared' },
    {
      label: 'Disputed',
      value: stars(summary.disputedStars),
      note: 'Lost if an open inquiry goes against you',
    },
    {
      label: 'Unfunded',
      value: stars(summary.unfundedStars),
      note: 'Sent from wallets now in debt',
    },
  ];
}

export default function PayoutsPage(): ReactNode {
  const organization = usePublicShow({ live: false }).data?.organization;
  const mayPay = hasRole(useMe()?.role ?? 'viewer', 'admin');
  const [view, setView] = useState(firstView);
  const [method, setMethod] = useState<Method>();
  const search = useDebounced(view.search.trim());
  const query = useApi(
    'GET /api/admin/payouts',
    { query: { ...view, search } },
    // A search reads every guest, so it is not repeated by the clock.
    { refetchInterval: !search && POLL_MS, placeholderData: keepPreviousData },
  );
  const { connect = false, guestsOwed = 0 } = query.data?.summary ?? {};

  return (
    <>
      <PageHeader
        title="Payouts"
        subtitle={
          connect
            ? 'Pay guests by Stripe, or pay them yourself and mark it here. Either writes their statement.'
            : 'Ovation records payouts and moves no money. Pay each guest yourself, then mark it here to write their statement.'
        }
        actions={
          mayPay &&
          guestsOwed > 0 && (
            <>
              <Button variant={connect ? 'outline' : 'solid'} onClick={() => setMethod('hand')}>
                {connect ? 'Pay by hand' : 'Pay guests'}
              </Button>
              {connect && <Button onClick={() => setMethod('stripe')}>Pay by Stripe</Button>}
            </>
          )
        }
      />
      <Loaded query={query} failure="Failed to load the payouts">
        {({ due, debts, statements, summary, pagination }) =>
          summary && (
            <Stack gap={{ base: '4', md: '6' }}>
              <FigureTiles figures={summarize(summary)} />
              <DebtsPanel debts={debts} count={summary.debts} mayPay={mayPay} />
              <DuePanel
                total={pagination?.total ?? 0}
                onView={setView}
                {...{ due, summary, view, mayPay }}
              />
              <Panel title="Latest statements" description="Older ones are in each guest's menu.">
                <StatementTable named {...{ statements, organization }} />
              </Panel>
              {mayPay && <ConnectPanel enabled={connect} />}
            </Stack>
          )
        }
      </Loaded>
      {method && <BatchDialog method={method} onClose={() => setMethod(undefined)} />}
    </>
  );
}
