import type { ReactNode } from 'react';
import { saleShortfallCents, tipStars } from '#shared/money';
import { useApi } from '../../api/queries';
import { usePublicShow } from '../../api/use-public-show';
import { Notice } from '../../ui/notice';
import { formatAmount } from '../../ui/amounts';

const NAMED_SALES = 3;
const sharesDescending = Array.from({ length: 101 }, (_, cut) => 100 - cut);

interface ShareWarningProps {
  sharePercent: number;
  /** A rate that is not saved yet. */
  conversionRate?: number;
}

/** Names the sales that would cost more in this share than they net, and a share that is safe. */
export function ShareWarning({ sharePercent, conversionRate }: ShareWarningProps): ReactNode {
  const show = usePublicShow({ live: false }).data;
  const packages = useApi('GET /api/stars/packages').data?.packages;
  if (!show || !packages) return null;

  const { settings, locale, cardFee } = show;
  const pricing = { ...show.pricing, ...(conversionRate && { conversionRate }) };
  // The fixed part of the card fee weighs most on the smallest tip.
  const smallestTip = {
    name: `A ${formatAmount(settings.minDonationCents)} card tip`,
    priceCents: settings.minDonationCents,
    stars: tipStars(settings.minDonationCents, false, pricing, locale.currency).stars,
  };
  const lossesAt = (share: number) =>
    [...(settings.publicTipsOpen ? [smallestTip] : []), ...packages]
      .map((sale) => ({
        name: sale.name,
        cents: saleShortfallCents(sale, { ...pricing, ...locale, cardFee }, share),
      }))
      .filter(({ cents }) => cents > 0)
      .toSorted((a, b) => b.cents - a.cents);

  const losses = lossesAt(sharePercent);
  if (losses.length === 0) return null;
  return (
    <Notice
      status="warning"
      title={`Some sales would not cover a ${sharePercent}% share after card fees`}
    >
      {losses.slice(0, NAMED_SALES).map(({ name, cents }, place) => (
        <div key={place}>
          <bdi>{name}</bdi> falls {formatAmount(cents)} short.
        </div>
      ))}
      {losses.length > NAMED_SALES && `So do ${losses.length - NAMED_SALES} more. `}
      Every sale covers a share of {sharesDescending.find((share) => lossesAt(share).length === 0)}%
      or less.
    </Notice>
  );
}
