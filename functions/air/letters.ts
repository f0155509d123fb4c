import { confusablesMap } from 'confusables';

/** Where something stands in a text: `slice(start, end)`. */
export interface Match {
  start: number;
  end: number;
}

/** Accents, joiners and all that shows as nothing. Vowel signs of Indic scripts are letters, and stay. */
export const IGNORED =
  /\p{Default_Ignorable_Code_Point}|\p{Me}|[\u0300-\u036F]|[\u0483-\u0487]|[\u0591-\u05BD]|[\u064B-\u065F]|\u0640|[\u1AB0-\u1AFF]|[\u1DC0-\u1DFF]|[\u20D0-\u20FF]|[\uFE20-\uFE2F]/gu;
/** No mark on a letter of these scripts is part of its spelling, wherever the mark comes from. */
const ALPHABETIC = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
/** Fillers that show as a gap in some fonts and as nothing in others. */
const BLANK = /[\u115F\u1160\u3164\uFFA0\u2800]/u;
/** These scripts put no spaces between words, so a word may start or end at any of their letters. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}]/u;
const LEET: Record<string, string> = {
  0: 'o',
  1: 'il',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
  '|': 'il',
  I: 'l',
  ı: 'i',
};
/** A ligature is read as its letters up to this many. `ﷺ` has 18, and would cost 18 times as much. */
const MAX_LIGATURE = 3;
const SIGNS_KEPT = 10_000;

/** What holds for a letter wherever it stands. */
export interface Sign {
  typed: string;
  plain: string;
  /** Every letter that a reader might take it for. */
  readings: string[];
  /** A `blank` may be read as a space or as nothing. */
  kind: 'letter' | 'digit' | 'mark' | 'blank' | 'other';
  alphabetic: boolean;
  unspaced: boolean;
}

/** One letter of a text, and the character that it came from. */
export interface Letter extends Match {
  sign: Sign;
}

export function lookAlike(letter: string): string {
  return (confusablesMap.get(letter) ?? letter).toLowerCase();
}

function kindOf(typed: string): Sign['kind'] {
  if (/\d/.test(typed)) return 'digit';
  if (/\p{M}/u.test(typed)) return 'mark';
  return /[\p{L}\p{N}]/u.test(typed) ? 'letter' : 'other';
}

function signOf(typed: string): Sign {
  const plain = typed.toLowerCase();
  const readings = new Set([plain, lookAlike(plain), lookAlike(typed), ...(LEET[typed] ?? '')]);
  return {
    typed,
    plain,
    readings: [...readings],
    kind: kindOf(typed),
    alphabetic: ALPHABETIC.test(typed),
    unspaced: UNSPACED.test(typed),
  };
}

function spell(codePoint: string): Sign[] {
  if (BLANK.test(codePoint)) return [{ ...signOf(' '), kind: 'blank' }];
  const bare = [...codePoint.normalize('NFKD').replace(IGNORED, '').replace(/\s/g, ' ')];
  return (bare.length > MAX_LIGATURE ? [codePoint] : bare).map(signOf);
}

const spelled = new Map<string, Sign[]>();

function signsOf(codePoint: string): Sign[] {
  const known = spelled.get(codePoint);
  if (known) return known;
  if (spelled.size >= SIGNS_KEPT) spelled.clear();
  const signs = spell(codePoint);
  spelled.set(codePoint, signs);
  return signs;
}

/** A text as it is read: without accents, invisible characters or repeated spaces. */
export function lettersOf(text: string): Letter[] {
  const letters: Letter[] = [];
  let end = 0;
  for (const codePoint of text) {
    const start = end;
    end += codePoint.length;
    let shows = false;
    for (const sign of signsOf(codePoint)) {
      const before = letters.at(-1)?.sign;
      if (sign.kind === 'mark' && before?.alphabetic) continue;
      if (sign.kind === 'other' && sign.plain === ' ' && before?.plain === ' ') continue;
      letters.push({ start, end, sign });
      shows = true;
    }
    const last = letters.at(-1);
    if (last && !shows) last.end = end;
  }
  return letters;
}
