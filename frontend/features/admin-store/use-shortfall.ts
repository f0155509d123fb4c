import type { StarPackage } from '#shared/contracts/stars';
import { saleShortfallCents } from '#shared/money';
import { useApi } from '../../api/queries';
import { useHighestShare } from '../../api/use-highest-share';

export type Sale = Pick<StarPackage, 'stars' | 'priceCents'>;

interface Shortfall {
  sharePercent: number;
  shortfallCents: (sale: Sale) => number;
}

/** What a sale loses at worst: when all of its stars go to the guest with the highest share. */
export function useShortfall(): Shortfall | undefined {
  const pricing = useApi('GET /api/admin/pricing').data;
  const sharePercent = useHighestShare();
  if (!pricing || sharePercent === undefined) return undefined;

  return {
    sharePercent,
    shortfallCents: (sale) => saleShortfallCents(sale, pricing.conversionRate, sharePercent),
  };
}
