import type { StarPackage } from './contracts/stars';
import { chargeLimits, unitsPerDollar } from './currencies';
import { defaultCardFee, defaultDonationSettings, defaultPricing } from './defaults';
import { centsPerUnit } from './minor-units';
import type { CardFee } from './money';

/** Stripe's list prices for domestic cards, where they differ much from those in the US. */
const CARD_FEES: Record<string, CardFee> = {
  eur: { basisPoints: 150, fixedCents: 25 },
  gbp: { basisPoints: 150, fixedCents: 20 },
  jpy: { basisPoints: 360, fixedCents: 0 },
};

/** An amount of about the same worth as these US cents, and as round. */
function scaledCents(usCents: number, currency: string): number {
  return (usCents * unitsPerDollar(currency) * centsPerUnit(currency)) / 100;
}

/**
 * A star is worth about a US cent by default. But a unit buys at least one star, so where a unit
 * is worth less than that, it takes this many times the stars to give as much.
 */
export function starScale(currency: string): number {
  return Math.max(1, unitsPerDollar(currency) / defaultPricing.conversionRate);
}

/** The settings that count in a currency, as a show in it starts with them. */
export function currencyDefaults(currency: string) {
  return {
    conversionRate: Math.max(1, defaultPricing.conversionRate / unitsPerDollar(currency)),
    minDonationCents: scaledCents(defaultDonationSettings.minDonationCents, currency),
    maxDonationCents: Math.min(
      scaledCents(defaultDonationSettings.maxDonationCents, currency),
      chargeLimits(currency).maxCents,
    ),
    // With none, the tip page picks amounts that fit the currency.
    presetCents: [],
    cardFee: CARD_FEES[currency] ?? {
      ...defaultCardFee,
      fixedCents: scaledCents(defaultCardFee.fixedCents, currency),
    },
  };
}

/** Each nets, after card fees, a little more than its stars are worth at the default rate. */
const STARTERS = [
  ['cheer', 'Cheer', 'Say hello to your favourite guest.', 500, 550],
  ['applause', 'Applause', 'Enough for the whole panel.', 1_000, 1_100],
  ['encore', 'Encore', 'For the regulars.', 2_500, 2_650],
  ['standing-ovation', 'Standing Ovation', 'Bring the house down.', 5_000, 5_200],
] as const;

export function starterPackages(currency: string): StarPackage[] {
  // Prices end in 9 only where people count in cents.
  const discountCents = unitsPerDollar(currency) === 1 ? 1 : 0;
  return STARTERS.map(([id, name, description, stars, usCents]) => ({
    id,
    name,
    description,
    stars: stars * starScale(currency),
    priceCents: scaledCents(usCents, currency) - discountCents,
    special: false,
    startsAt: null,
    endsAt: null,
  })).filter(({ priceCents }) => priceCents <= chargeLimits(currency).maxCents);
}
