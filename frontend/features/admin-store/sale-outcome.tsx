import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { estimatedCardFeeCents, formatCents } from '#shared/money';
import { Notice } from '../../ui/notice';
import { useShortfall, type Sale } from './use-shortfall';

/** What one sale nets, with a warning when that does not cover what guests are owed for it. */
export function SaleOutcome({ sale }: { sale: Sale }): ReactNode {
  const worstCase = useShortfall();
  const feeCents = estimatedCardFeeCents(sale.priceCents);
  const netCents = sale.priceCents - feeCents;
  const nets = `A sale nets about ${formatCents(netCents)} after a ${formatCents(feeCents)} card fee.`;
  const shortfallCents = worstCase?.shortfallCents(sale) ?? 0;

  if (shortfallCents === 0) {
    return (
      <Text color="fg.muted" textStyle="sm">
        {nets}
      </Text>
    );
  }
  return (
    <Notice status="warning" title={`You could lose ${formatCents(shortfallCents)} on each sale`}>
      {nets} A guest on a {worstCase?.sharePercent}% share would be owed{' '}
      {formatCents(netCents + shortfallCents)} for its stars. Raise the price, give fewer stars, or
      lower the shares on the Payouts page.
    </Notice>
  );
}
