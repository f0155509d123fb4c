const MAX_DIGITS = 12;

/** Digits alone, groups of three behind one kind of separator, or India's `1,00,000`. */
const WHOLE = /^(?:\d+|[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;

/** Unicode keeps each script's digits together, from 0 to 9, and some scripts side by side. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

/** Brings any keyboard's digits and marks to ASCII, and drops unseen marks of direction. */
export function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/\p{Cf}/gu, '')
    .replace(/[٫。]/g, '.')
    .replace(/،/g, ',')
    .replace(/[’٬]/g, "'")
    .replace(/−/g, '-')
    .trim();
}

export function readWhole(text: string): number | undefined {
  const digits = text.replace(/\D/g, '');
  return WHOLE.test(text) && digits.length <= MAX_DIGITS ? Number(digits) : undefined;
}
