import type { ReactNode } from 'react';
import type { Report } from '#shared/contracts/shows';
import { formatStars } from '#shared/money';
import { FigureLines } from '../../ui/figures';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { formatAmount } from '../../ui/amounts';

const formatCost = (cents: number): string => formatAmount(-cents);

export function MoneyPanel({ totals, liability }: Pick<Report, 'totals' | 'liability'>): ReactNode {
  return (
    <Panel title="Money">
      <FigureLines
        figures={[
          {
            label: 'Card payments',
            note: 'Packages and tips started during the show',
            value: formatAmount(totals.paidCents),
          },
          {
            label: 'Refunds and chargebacks',
            note: 'Of those payments, whenever they came',
            value: formatCost(totals.reversedCents),
          },
          {
            label: 'Estimated card fees',
            note: "By the estimate in Settings at the time. Stripe's dashboard has the exact sum",
            value: formatCost(totals.estimatedCardFeeCents),
          },
        ]}
        total={{ label: 'Net takings', value: formatAmount(totals.netCents) }}
      />
      <FigureLines
        bg="bg.subtle"
        borderRadius="l2"
        borderWidth="1px"
        mt="3"
        px="4"
        py="2"
        figures={[
          ...(totals.coveredFeeCents
            ? [
                {
                  label: 'Fees covered by tippers',
                  note: 'Part of the card payments. It bought no stars, and is owed to no guest',
                  value: formatAmount(totals.coveredFeeCents),
                },
              ]
            : []),
          ...(totals.outside.tips
            ? [
                {
                  label: 'Outside tips',
                  note: `${formatStars(totals.outside.stars)} paid for elsewhere. Owed like any gift, and not in the takings`,
                  value: formatAmount(totals.outside.valueCents),
                },
              ]
            : []),
          ...(totals.showOwnStars
            ? [
                {
                  label: 'Given to the show',
                  note: 'Counted toward the goal, and owed to no guest',
                  value: <StarCount stars={totals.showOwnStars} />,
                },
              ]
            : []),
          {
            label: 'Anonymity fees',
            note: 'Spent by senders, and owed to no guest',
            value: <StarCount stars={totals.anonymityFeeStars} />,
          },
          {
            label: 'Unspent stars (liability)',
            note: `${formatStars(liability.stars)} in all wallets today, which guests may yet be owed for`,
            value: formatAmount(liability.cents),
          },
          ...(liability.debtStars
            ? [
                {
                  label: 'Wallets in debt',
                  note: 'Spent, and then refunded or charged back. Not deducted from the liability',
                  value: <StarCount stars={liability.debtStars} />,
                },
              ]
            : []),
        ]}
      />
    </Panel>
  );
}
