import * as z from 'zod';
import { currencyProblem } from '../currencies';
import { LANGUAGES } from '../languages';
import { limits } from '../limits';
import { integer } from './fields';

export const locale = z.object({
  /** A lower-case ISO code. Every `…Cents` field holds its minor units, so 500 can be ¥500. */
  currency: z.string(),
  /** The overlay's language, and that of a page whose visitor asks for none on offer. */
  language: z.string(),
  /** An IANA name, such as `Europe/Berlin`. */
  timeZone: z.string(),
});
export type Locale = z.infer<typeof locale>;

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone });
    // Newer engines also take an offset, which knows no daylight saving.
    return /^[a-z]/i.test(timeZone);
  } catch {
    return false;
  }
}

const notAZone = 'The time zone must be a name such as Europe/Berlin.';

export const localeChanges = z
  .object({
    currency: z
      .string('The currency must be a three-letter code, such as eur.')
      .trim()
      .toLowerCase()
      .refine((code) => !currencyProblem(code), {
        error: ({ input }) => currencyProblem(String(input)),
      }),
    language: z.enum(LANGUAGES, `The language must be one of ${LANGUAGES.join(', ')}.`),
    timeZone: z.string(notAZone).trim().refine(isTimeZone, notAZone),
  })
  .partial();
export type LocaleChanges = z.infer<typeof localeChanges>;

/** What Stripe is thought to keep of each payment. A basis point is a hundredth of a percent. */
export const cardFee = z.object({
  basisPoints: integer('The card fee (basis points)', 0, limits.cardFeeBasisPoints),
  fixedCents: integer('The fixed card fee (cents)', 0, Number.MAX_SAFE_INTEGER),
});
