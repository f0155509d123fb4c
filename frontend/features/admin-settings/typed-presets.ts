import type { DonationSettings } from '#shared/contracts/settings';
import { formatMoney } from '#shared/format-money';
import { limits } from '#shared/limits';
import { moneyAsTyped, readMoney } from '#shared/typed-money';

export function presetsAsTyped(presetCents: number[], currency: string): string {
  return presetCents.map((cents) => moneyAsTyped(cents, currency).replace(/\.00$/, '')).join(' ');
}

/** Reads `2 5 7.50` or `2, 5, 7,50`. A comma with no space after it is part of its amount. */
export function readPresets(
  typed: string,
  { minDonationCents: min, maxDonationCents: max }: DonationSettings,
  currency: string,
): { value?: number[]; error?: string } {
  const amounts = new Set<number>();
  for (const word of typed.split(/,?(?:[\s;]+|$)/).filter(Boolean)) {
    const { value } = readMoney(word, currency);
    if (value === undefined) return { error: `"${word}" is not an amount.` };
    if (value < min || value > max) {
      const [least, most] = [min, max].map((cents) => formatMoney(cents, currency));
      return { error: `"${word}" is outside the limits on tips, ${least} to ${most}.` };
    }
    amounts.add(value);
  }
  if (amounts.size > limits.presets) return { error: `Use at most ${limits.presets} presets.` };
  return { value: [...amounts] };
}
