import type { StarPackage } from '#shared/contracts/stars';
import { saleShortfallCents } from '#shared/money';
import { useHighestShare } from '../../api/use-highest-share';
import { usePublicShow } from '../../api/use-public-show';

export type Sale = Pick<StarPackage, 'stars' | 'priceCents'>;

interface Shortfall {
  sharePercent: number;
  shortfallCents: (sale: Sale) => number;
}

/** What a sale loses at worst: when all of its stars go to the guest with the highest share. */
export function useShortfall(): Shortfall | undefined {
  const show = usePublicShow({ live: false }).data;
  const sharePercent = useHighestShare();
  if (!show || sharePercent === undefined) return undefined;

  const terms = { ...show.pricing, ...show.locale, cardFee: show.cardFee };
  return {
    sharePercent,
    shortfallCents: (sale) => saleShortfallCents(sale, terms, sharePercent),
  };
}
