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

export function formatCents(cents: number): string {
  const whole = Math.round(Math.abs(cents));
  const fraction = String(whole % 100).padStart(2, '0');
  return `${cents < 0 ? '-' : ''}$${formatCount(Math.floor(whole / 100))}.${fraction}`;
}

/** Whole numbers do without Intl, whose start would be a tenth of a function's cold start. */
export function formatCount(count: number): string {
  if (!Number.isSafeInteger(count)) return count.toLocaleString('en-US');
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 guest" or "2,000 guests", for a noun whose plural adds an s. */
export function formatCounted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function formatStars(stars: number): string {
  return formatCounted(stars, 'star');
}
