import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { estimatedCardFeeCents } from '#shared/money';
import { usePublicShow } from '../../api/use-public-show';
import { Notice } from '../../ui/notice';
import { useShortfall, type Sale } from './use-shortfall';
import { formatAmount } from '../../ui/amounts';

/** What one sale nets, with a warning when that does not cover what guests are owed for it. */
export function SaleOutcome({ sale }: { sale: Sale }): ReactNode {
  const worstCase = useShortfall();
  const cardFee = usePublicShow({ live: false }).data?.cardFee;
  if (!cardFee) return null;

  const feeCents = estimatedCardFeeCents(sale.priceCents, cardFee);
  const netCents = sale.priceCents - feeCents;
  const nets = `A sale nets about ${formatAmount(netCents)} after a ${formatAmount(feeCents)} card fee.`;
  const shortfallCents = worstCase?.shortfallCents(sale) ?? 0;

  if (shortfallCents === 0) {
    return (
      <Text color="fg.muted" textStyle="sm">
        {nets}
      </Text>
    );
  }
  return (
    <Notice status="warning" title={`You could lose ${formatAmount(shortfallCents)} on each sale`}>
      {nets} A guest on a {worstCase?.sharePercent}% share would be owed{' '}
      {formatAmount(netCents + shortfallCents)} for its stars. Raise the price, give fewer stars, or
      lower the shares on the Payouts page.
    </Notice>
  );
}
