import { formatCents, formatCount } from '#shared/money';
import { readCents, readInteger, type Reading } from '#shared/typed-numbers';

function within(
  reading: Reading,
  min: number,
  max: number,
  format: (value: number) => string,
): Reading {
  if (reading.value === undefined) return reading;
  if (reading.value < min) return { error: `The minimum is ${format(min)}.` };
  if (reading.value > max) return { error: `The maximum is ${format(max)}.` };
  return reading;
}

export function readIntegerIn(typed: string, min: number, max: number): Reading {
  return within(readInteger(typed), min, max, formatCount);
}

export function readCentsIn(typed: string, minCents: number, maxCents: number): Reading {
  return within(readCents(typed), minCents, maxCents, formatCents);
}

/** Cents as a dollar field shows them: 750 is `7.50`. */
export function centsAsTyped(cents: number): string {
  return (cents / 100).toFixed(2);
}
