export interface Pricing {
  /** Stars per dollar. */
  conversionRate: number;
  /** What an anonymous gift costs, as a multiple of what the guest gets. */
  starMultiplier: number;
}

const MILLICENTS_PER_CENT = 1_000;
const MILLICENTS_PER_DOLLAR = 100_000;

/** floor(amount × part ÷ whole), exact even where the product passes 2^53. */
export function proportion(amount: number, part: number, whole: number): number {
  return Number((BigInt(amount) * BigInt(part)) / BigInt(whole));
}

/** What a wallet pays so that a guest gets `stars`. */
export function giftCost(stars: number, anonymous: boolean, pricing: Pricing): number {
  return anonymous ? stars * pricing.starMultiplier : stars;
}

/** What a card tip buys, and how much of that reaches the guest. */
export function tipStars(
  amountCents: number,
  anonymous: boolean,
  pricing: Pricing,
): { stars: number; guestStars: number } {
  const stars = proportion(amountCents, pricing.conversionRate, 100);
  return { stars, guestStars: anonymous ? Math.floor(stars / pricing.starMultiplier) : stars };
}

export function starsValueMillicents(stars: number, conversionRate: number): number {
  return proportion(MILLICENTS_PER_DOLLAR, stars, conversionRate);
}

export interface Owed {
  stars: number;
  valueMillicents: number;
}

/** What clearing `stars` of a debt pays. The share applies before the single rounding. */
export function payoutCents(owed: Owed, stars: number, sharePercent: number): number {
  if (owed.stars <= 0 || owed.valueMillicents <= 0) return 0;
  return proportion(
    owed.valueMillicents,
    stars * sharePercent,
    owed.stars * 100 * MILLICENTS_PER_CENT,
  );
}

/** Stripe's list price for US cards: 2.9% + 30¢ a payment. */
export function estimatedCardFeeCents(amountCents: number): number {
  return Math.round((amountCents * 29) / 1000) + 30;
}

/** How much more guests would be owed for a sale's stars than the sale nets. 0 when it covers them. */
export function saleShortfallCents(
  sale: { stars: number; priceCents: number },
  conversionRate: number,
  sharePercent: number,
): number {
  const valueMillicents = starsValueMillicents(sale.stars, conversionRate);
  const owedCents = payoutCents({ stars: sale.stars, valueMillicents }, sale.stars, sharePercent);
  return Math.max(0, owedCents - (sale.priceCents - estimatedCardFeeCents(sale.priceCents)));
}

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const wholeNumber = new Intl.NumberFormat('en-US');

export function formatCents(cents: number): string {
  return dollars.format(cents / 100);
}

export function formatCount(count: number): string {
  return wholeNumber.format(count);
}

export function formatStars(stars: number): string {
  return `${formatCount(stars)} ${Math.abs(stars) === 1 ? 'star' : 'stars'}`;
}
