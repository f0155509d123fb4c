import { chargeLimits } from '#shared/currencies';
import { formatMoney, rateLabel } from '#shared/format-money';
import { limits } from '#shared/limits';
import { decimalsOf } from '#shared/minor-units';
import { formatCount } from '#shared/money';
import { badInput } from '../base/refusal';
import type { Rules } from '../store/entities/settings';

/** What a `…Cents` field counts. */
export function minorUnitName(currency: string): string {
  return decimalsOf(currency) === 0 ? currency.toUpperCase() : 'cents';
}

function outOfRange(label: string, min: number, max: number): Error {
  return badInput(
    `${label} must be a whole number from ${formatCount(min)} to ${formatCount(max)}.`,
  );
}

export function assertChargeable(label: string, cents: number, currency: string): void {
  const { minCents, maxCents } = chargeLimits(currency);
  if (cents < minCents || cents > maxCents)
    throw outOfRange(`${label} (${minorUnitName(currency)})`, minCents, maxCents);
}

/** Checks the settings whose range, or whose name, depends on the currency. */
export function assertAmountsFit(rules: Rules): void {
  const { currency, conversionRate, minDonationCents, maxDonationCents, cardFee } = rules;
  if (conversionRate < 1 || conversionRate > limits.starsPerUnit)
    throw outOfRange(rateLabel(currency), 1, limits.starsPerUnit);
  assertChargeable('Minimum', minDonationCents, currency);
  assertChargeable('Maximum', maxDonationCents, currency);
  if (minDonationCents > maxDonationCents) {
    const [min, max] = [minDonationCents, maxDonationCents].map((cents) =>
      formatMoney(cents, currency),
    );
    throw badInput(`The minimum (${min}) cannot be above the maximum (${max}).`);
  }
  const { maxFixedFeeCents } = chargeLimits(currency);
  if (cardFee.fixedCents > maxFixedFeeCents)
    throw outOfRange(`The fixed card fee (${minorUnitName(currency)})`, 0, maxFixedFeeCents);
}

/** Only new presets are checked. One that a later limit shuts out is no longer offered. */
export function assertPresetsFit(presetCents: number[], rules: Rules): void {
  const { minDonationCents, maxDonationCents, currency } = rules;
  if (presetCents.every((cents) => cents >= minDonationCents && cents <= maxDonationCents)) return;
  const [min, max] = [minDonationCents, maxDonationCents].map((cents) =>
    formatMoney(cents, currency),
  );
  throw badInput(`A preset must be from ${min} to ${max}, like any tip.`);
}
