import type { PublicShow } from '#shared/contracts/shows';
import { tipStars } from '#shared/money';

/** Of about a US dollar's worth, and of a minimum that is too high for those. */
const USUAL_MULTIPLES = [2, 5, 10, 25];
const MINIMUM_MULTIPLES = [1, 2, 5, 10];

/** The producer's amounts that lie within the show's limits, or else up to four round ones. */
export function presetsCents({ settings, roundCents }: PublicShow): number[] {
  const { presetCents, minDonationCents: min, maxDonationCents: max } = settings;
  const fits = (cents: number): boolean => cents >= min && cents <= max;
  if (presetCents.some(fits)) return presetCents.filter(fits);
  const usual = USUAL_MULTIPLES.map((multiple) => multiple * roundCents);
  const isLowEnough = usual.every((cents) => cents >= min) && usual.some(fits);
  return (isLowEnough ? usual : MINIMUM_MULTIPLES.map((multiple) => multiple * min)).filter(fits);
}

export function starsFor(cents: number, anonymous: boolean, show: PublicShow): number {
  return tipStars(cents, anonymous, show.pricing, show.locale.currency).guestStars;
}

export function presetStars(show: PublicShow): number[] {
  const amounts = presetsCents(show).map((cents) => starsFor(cents, false, show));
  return [...new Set(amounts)].filter((stars) => stars > 0);
}

/** Where a form starts: the second of the presets, if there are two. */
export function firstChoice(presets: number[]): number {
  return presets[1] ?? presets[0] ?? 0;
}

/** Where a wallet's form starts: at a preset that it covers, or else at all that it holds. */
export function firstStars(show: PublicShow, balance: number): number {
  const presets = presetStars(show);
  return (
    firstChoice(presets.filter((stars) => stars <= balance)) ||
    Math.max(0, balance) ||
    firstChoice(presets)
  );
}
