import { proportion, type CardFee } from './money';

const WHOLE_BASIS_POINTS = 10_000;

/** What to add to a tip so that all of it is left after the fee, which the extra is charged too. */
export function coveringFeeCents(tipCents: number, { basisPoints, fixedCents }: CardFee): number {
  const chargeCents =
    ((tipCents + fixedCents) * WHOLE_BASIS_POINTS) / (WHOLE_BASIS_POINTS - basisPoints);
  return Math.round(chargeCents) - tipCents;
}

interface Charge {
  amountCents: number;
  coveredFeeCents?: number;
}

/** Money that goes back to a card comes first out of what bought stars, and last out of the extra. */
export function reversedFeeCents(
  { amountCents, coveredFeeCents = 0 }: Charge,
  reversedCents: number,
): number {
  return Math.max(0, Math.min(amountCents, reversedCents) - (amountCents - coveredFeeCents));
}

/** How many of a charge's stars are taken back once this much of it has been returned. */
export function starsReversedBy(charge: Charge, stars: number, reversedCents: number): number {
  const starsCents = charge.amountCents - (charge.coveredFeeCents ?? 0);
  return proportion(stars, Math.min(starsCents, reversedCents), starsCents);
}
