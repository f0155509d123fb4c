import * as z from 'zod';
import { lengthProblem } from '../length-problem';
import { limits } from '../limits';
import { formatCount } from '../money';
import { cleanLine, cleanText, countBytes, isVisible } from '../text';
import { HEX_COLOR, readColor } from '../typed-color';

export function integer(label: string, min: number, max: number): z.ZodInt {
  const error = `${label} must be a whole number from ${formatCount(min)} to ${formatCount(max)}.`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

/** For a number whose range depends on the currency. The rule that knows the currency checks it. */
export function wholeNumber(label: string): z.ZodInt {
  return z.int({ error: `${label} must be a whole number.` });
}

export function queryInteger(label: string, min: number, max: number) {
  return z.coerce.number({ error: `${label} must be a number.` }).pipe(integer(label, min, max));
}

function bounded(label: string, maxLength: number, maxBytes: number, clean: typeof cleanText) {
  const fitsBytes = (typed: string): boolean => countBytes(typed) <= maxBytes;
  const problemOf = (typed: unknown) => lengthProblem(label, String(typed), maxLength, maxBytes);
  const tooLong = { error: ({ input }: { input: unknown }) => problemOf(input), abort: true };
  // Tidying can make a text longer, so its bytes are counted before and after.
  return z
    .string({ error: ({ input }) => `${label} ${input == null ? 'is required' : 'must be text'}.` })
    .refine(fitsBytes, { ...tooLong, params: { reason: 'too_many_bytes' } })
    .overwrite(clean)
    .refine((typed) => !problemOf(typed), {
      ...tooLong,
      params: { reason: 'too_long', max: maxLength },
    });
}

export function line(label: string, maxLength: number = limits.nameLength) {
  return bounded(label, maxLength, Math.max(limits.nameBytes, maxLength * 4), cleanLine);
}

export function requiredLine(label: string, maxLength?: number) {
  return line(label, maxLength).refine(isVisible, `${label} is required.`);
}

export function paragraph(label: string, maxLength: number) {
  return bounded(label, maxLength, Math.max(limits.messageBytes, maxLength * 3), cleanText);
}

/** An optional field that a form may leave empty: `''` becomes null, and absent stays absent. */
function blankable(label: string, maxLength: number, check: z.ZodType<string, string>) {
  return line(label, maxLength)
    .transform((typed) => typed || null)
    .pipe(check.nullable())
    .nullish();
}

export function email(label: string) {
  return blankable(label, 254, z.email(`${label} is not a valid address.`).toLowerCase());
}

const UPLOADED_IMAGE = /^\/media\/images\/[\w.-]+$/;

/** A web address, or the path of an uploaded image. */
export function imageUrl(label: string) {
  const web = z.url({ protocol: /^https?$/ });
  return blankable(
    label,
    limits.urlLength,
    z
      .string()
      .refine(
        (url) => UPLOADED_IMAGE.test(url) || web.safeParse(url).success,
        `${label} must be a web address that starts with https://.`,
      ),
  );
}

export function httpsUrl(label: string, { orUpload = false } = {}) {
  const isAllowed = (url: string): boolean =>
    (/^https:\/\//i.test(url) && URL.canParse(url)) || (orUpload && UPLOADED_IMAGE.test(url));
  const error = `${label} must be a web address that starts with https://.`;
  return blankable(label, limits.urlLength, z.string().refine(isAllowed, error));
}

export function color(label: string) {
  const error = `${label} must be a hex colour, such as #6a1b9a.`;
  return z
    .string({ error })
    .trim()
    .regex(HEX_COLOR, { error })
    .overwrite((typed) => readColor(typed) ?? typed);
}

export function flag(label: string): z.ZodBoolean {
  return z.boolean({ error: `${label} must be true or false.` });
}

export function moment(label: string) {
  return z.iso
    .datetime({
      offset: true,
      abort: true,
      error: `${label} must be a time with its zone, such as 2027-01-31T20:00:00Z.`,
    })
    .overwrite((typed) => (Date.parse(typed) ? new Date(typed).toISOString() : typed));
}

export const id = z.string().min(1).max(100);
