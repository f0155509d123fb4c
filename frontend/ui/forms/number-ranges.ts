import { formatCount } from '#shared/money';
import { readCents, readInteger, type Reading } from '#shared/typed-numbers';
import { moneyAsTyped } from '#shared/typed-money';
import { formatAmount } from '../amounts';
import { showLocale } from '../../base/show-locale';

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
  return within(readCents(typed, showLocale().currency), minCents, maxCents, formatAmount);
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

/** An amount as its field shows it: 750 is `7.50`, or `750` in yen. */
export function centsAsTyped(cents: number): string {
  return moneyAsTyped(cents, showLocale().currency);
}
