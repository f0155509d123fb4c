import type { StarPackage } from '#shared/contracts/stars';
import { saleShortfallCents } from '#shared/money';
import { useApi } from '../../api/queries';

export type Sale = Pick<StarPackage, 'stars' | 'priceCents'>;

interface Shortfall {
  sharePercent: number;
  shortfallCents: (sale: Sale) => number;
}

/** What a sale loses at worst: when all of its stars go to the guest with the highest share. */
export function useShortfall(): Shortfall | undefined {
  const pricing = useApi('GET /api/admin/pricing').data;
  const guests = useApi('GET /api/guests').data?.guests;
  if (!pricing || !guests) return undefined;

  const shares = guests.map((guest) => guest.sharePercent ?? 100);
  const sharePercent = shares.length > 0 ? Math.max(...shares) : 100;
  return {
    sharePercent,
    shortfallCents: (sale) => saleShortfallCents(sale, pricing.conversionRate, sharePercent),
  };
}
