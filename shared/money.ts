import { centsPerUnit } from './minor-units';
export interface Pricing {
  /** Stars per whole unit of the currency: per dollar, euro or yen. */
  conversionRate: number;
  /** What an anonymous gift costs, as a multiple of what the guest gets. */
  starMultiplier: number;
}

export const MILLICENTS_PER_CENT = 1_000;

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
  currency: string,
): { stars: number; guestStars: number } {
  const stars = proportion(amountCents, pricing.conversionRate, centsPerUnit(currency));
  return { stars, guestStars: anonymous ? Math.floor(stars / pricing.starMultiplier) : stars };
}

export function starsValueMillicents(
  stars: number,
  conversionRate: number,
  currency: string,
): number {
  return proportion(MILLICENTS_PER_CENT * centsPerUnit(currency), stars, conversionRate);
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

/** What Stripe is thought to keep of a payment: 290 basis points are 2.9%. */
export interface CardFee {
  basisPoints: number;
  fixedCents: number;
}

export function estimatedCardFeeCents(amountCents: number, fee: CardFee): number {
  return Math.round((amountCents * fee.basisPoints) / 10_000) + fee.fixedCents;
}

export interface SaleTerms {
  conversionRate: number;
  currency: string;
  cardFee: CardFee;
}

/** How much more guests would be owed for a sale's stars than the sale nets. 0 when it covers them. */
export function saleShortfallCents(
  { stars, priceCents }: { stars: number; priceCents: number },
  { conversionRate, currency, cardFee }: SaleTerms,
  sharePercent: number,
): number {
  const valueMillicents = starsValueMillicents(stars, conversionRate, currency);
  const owedCents = payoutCents({ stars, valueMillicents }, stars, sharePercent);
  return Math.max(0, owedCents - (priceCents - estimatedCardFeeCents(priceCents, cardFee)));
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
