import type { ReactNode } from 'react';
import { formatCents, tipStars } from '#shared/money';
import { useApi } from '../../../api/queries';
import { usePublicShow } from '../../../api/use-public-show';
import { Notice } from '../../../ui/notice';
import { findShortfall, type Sale } from './shortfall';

interface ShortfallWarningProps {
  sharePercent: number;
  /** A rate that is not saved yet. */
  conversionRate?: number;
}

export function ShortfallWarning(props: ShortfallWarningProps): ReactNode {
  const show = usePublicShow({ live: false }).data;
  const packages = useApi('GET /api/admin/packages').data?.packages ?? [];
  if (!show) return null;

  const { sharePercent, conversionRate = show.pricing.conversionRate } = props;
  const { minDonationCents, publicTipsOpen } = show.settings;
  const sales: Sale[] = packages.map((sale) => ({ ...sale, label: `“${sale.name}” package` }));
  if (publicTipsOpen) {
    // The fixed part of the card fee weighs most on the smallest tip.
    const { stars } = tipStars(minDonationCents, false, { ...show.pricing, conversionRate });
    sales.push({ label: 'tip', stars, priceCents: minDonationCents });
  }

  const shortfall = findShortfall(sales, conversionRate, sharePercent);
  if (!shortfall) return null;
  const { sale, cents, safeSharePercent } = shortfall;
  return (
    <Notice status="warning" size="sm">
      At a {sharePercent}% share, a guest is owed {formatCents(cents)} more than a{' '}
      {formatCents(sale.priceCents)} {sale.label} nets after card fees. Every sale covers a share of{' '}
      {safeSharePercent}% or less.
    </Notice>
  );
}
