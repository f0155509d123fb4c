import * as z from 'zod';

/** A day on the show's clock. */
export function day(label: string) {
  const error = `${label} must be a day in the years 2000 to 2999, such as 2027-01-31.`;
  return z.iso.date({ error, abort: true }).refine((typed) => typed.startsWith('2'), error);
}

export const IN_ORDER = 'From must not be later than To.';

export function inOrder({ from, to }: { from?: string; to?: string }): boolean {
  return !from || !to || from <= to;
}
