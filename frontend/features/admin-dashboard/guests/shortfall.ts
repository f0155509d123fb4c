import { saleShortfallCents } from '#shared/money';

export interface Sale {
  label: string;
  stars: number;
  priceCents: number;
}

export interface Shortfall {
  /** The sale that loses the largest part of its price. */
  sale: Sale;
  cents: number;
  /** The highest share at which no sale loses money. */
  safeSharePercent: number;
}

/** Whether a guest at this share would be owed more for some sale's stars than the sale nets. */
export function findShortfall(
  sales: Sale[],
  conversionRate: number,
  sharePercent: number,
): Shortfall | undefined {
  const losses = (share: number): Omit<Shortfall, 'safeSharePercent'>[] =>
    sales
      .map((sale) => ({ sale, cents: saleShortfallCents(sale, conversionRate, share) }))
      .filter(({ cents }) => cents > 0)
      .sort((a, b) => b.cents / b.sale.priceCents - a.cents / a.sale.priceCents);

  const [worst] = losses(sharePercent);
  if (!worst) return undefined;
  let safeSharePercent = sharePercent;
  while (safeSharePercent > 0 && losses(safeSharePercent).length > 0) safeSharePercent--;
  return { ...worst, safeSharePercent };
}
