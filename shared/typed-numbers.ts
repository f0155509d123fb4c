/** A number read from what someone typed, or the sentence that says why it could not be. */
export type Reading = { value: number; error?: undefined } | { value?: undefined; error: string };

const MAX_DIGITS = 12;

/** Digits alone, or groups of three behind one kind of separator. */
const WHOLE = /^(?:\d+|[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*)$/;

/** Unicode keeps each script's digits together, from 0 to 9, and some scripts side by side. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

/** Brings any keyboard's digits and marks to ASCII, and drops unseen marks of direction. */
function tidy(typed: string): string {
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

function readWhole(text: string): number | undefined {
  const digits = text.replace(/\D/g, '');
  return WHOLE.test(text) && digits.length <= MAX_DIGITS ? Number(digits) : undefined;
}

/** Reads dollars such as `7,5`, `$7.50`, `1,000` or `1.234,56` as cents. */
export function readCents(typed: string): Reading {
  const text = tidy(typed).replace(/^(?:us\s*)?\$\s*|^usd\s*|\s*(?:\$|usd|dollars?)$/gi, '');
  if (text === '') return { error: 'Enter an amount.' };
  if (text.startsWith('-')) return { error: 'The amount cannot be negative.' };
  if (/^\d+\.\d{3,}$|^0,\d{3,}$|^\d+,\d{4,}$/.test(text)) {
    return { error: `"${text}" is unclear. Use at most two decimals, such as 7.50 or 1000.` };
  }

  const [, whole = text, point, fraction = ''] = /^(.*)([.,])(\d{0,2})$/.exec(text) ?? [];
  const dollars = whole === '' && fraction !== '' ? 0 : readWhole(whole);
  if (dollars === undefined || (point !== undefined && whole.includes(point))) {
    return { error: 'Enter an amount in US dollars, such as 5 or 7.50.' };
  }
  return { value: dollars * 100 + Number(fraction.padEnd(2, '0')) };
}

/** Reads a whole number such as `250`, `1,000` or `-50`. Callers check the range. */
export function readInteger(typed: string): Reading {
  const [, sign, text = ''] = /^([+-]?)\s*(.*)$/s.exec(tidy(typed)) ?? [];
  if (text === '') return { error: 'Enter a number.' };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return { error: `"${text}" is unclear. Type a whole number without the point.` };
  }
  const value = readWhole(text.replace(/^(\d+)[.,]0{1,2}$/, '$1'));
  if (value === undefined) return { error: 'Enter a whole number, such as 100.' };
  return { value: sign === '-' ? 0 - value : value };
}
