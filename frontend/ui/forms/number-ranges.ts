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

/** Reads `70` or `70%`. An empty field is a mistake, unless it has a meaning. */
export function readShare(typed: string, whenEmpty?: number): Reading {
  if (typed.trim() === '') {
    return whenEmpty === undefined
      ? { error: 'Enter a share from 0 to 100.' }
      : { value: whenEmpty };
  }
  const { value } = readIntegerIn(typed.replace(/%\s*$/, ''), 0, 100);
  return value === undefined
    ? { error: `The share "${typed.trim()}" must be a whole number from 0 to 100.` }
    : { value };
}

/** Cents as a dollar field shows them: 750 is `7.50`. */
export function centsAsTyped(cents: number): string {
  return (cents / 100).toFixed(2);
}
