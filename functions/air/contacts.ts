import { LinkifyIt } from 'linkify-it';
import tlds from 'tlds' with { type: 'json' };
import { lazy } from '../base/lazy';
import type { Letter, Match } from './letters';

/** Reserved by RFC 2606 and RFC 7686, and so not in IANA's list. */
const RESERVED_TLDS = ['example', 'onion'];

/** Compiling its patterns is slow, and most texts hold nothing like an address. */
const linkify = lazy(() =>
  new LinkifyIt({ fuzzyLink: true, fuzzyIP: true }).tlds([...tlds, ...RESERVED_TLDS]),
);
const MAY_HOLD_ADDRESS = /[^\s.]\.[^\s.]|:\/\//;
/** `Great show.Love it` lacks a space, though `.love` is a domain. */
const NEXT_SENTENCE = /^(?!www\.)[^./@]+\.(?!(?:Com|Net|Org)$)\p{Lu}\p{Ll}+$/u;

function findAddresses(text: string): Match[] {
  if (!MAY_HOLD_ADDRESS.test(text)) return [];
  return (linkify().match(text) ?? [])
    .filter(({ raw }) => !NEXT_SENTENCE.test(raw))
    .map(({ index, lastIndex }) => ({ start: index, end: lastIndex }));
}

/** Groups of digits, parted as phone numbers are. */
const DIGIT_GROUPS = /\+?\(?\d+(?:(?:\) ?[-.]?| ?\(| ?[-‐–−ー] ?|[ .])\d+)*/g;
/** The shortest local number, and the longest that E.164 allows. */
const PHONE_DIGITS = { least: 7, most: 15 };
const YEAR = '(?:19|20)\\d\\d';
const NOT_PHONES = [
  // Years and dates: 2019-2024, 2026-12-26, 26.12.2026
  new RegExp(`^${YEAR}(?:\\D+${YEAR})+$`),
  new RegExp(`^(?:${YEAR}\\D\\d\\d?\\D\\d\\d?|\\d\\d?\\D\\d\\d?\\D${YEAR})(?: \\d\\d?)?$`),
  // Amounts: 1.000.000, 12 500 000, 1000000000, 500-1000, 3.14159265
  /^[1-9]\d?(?:[ .]\d{3}){2}$|^[1-9][\d .]*000[ .]?000$/,
  /^[1-9]\d*0 ?[-–] ?[1-9]\d*0$|^\d\d?\.\d+$/,
  // Scores, times and counting: 21-19 21-17, 19.30-21.00, 10 9 8 7 6 5 4
  /^\d\d?(?:-\d\d? \d\d?)+-\d\d?$|^\d\d?\.\d\d ?[-–] ?\d\d?\.\d\d$/,
  /^[1-9]\d?(?:\D+\d\d?)+$/,
  // Cheering: 8888888888
  /^(\d)\1+$/,
];
const AMOUNT_BEFORE = /(?:\p{Sc} ?|\d[,:])$/u;
const AMOUNT_AFTER = /^(?: ?[\p{Sc}%円]|[,:]\d\d)/u;

/**
 * A library such as libphonenumber must be told the country of a number without a `+`, and a show's
 * viewers are anywhere. So this goes by shape, and lets pass what reads as another kind of number.
 */
function isPhone(number: string, before: string, after: string): boolean {
  const digits = number.replace(/\D/g, '').length;
  if (digits < PHONE_DIGITS.least) return false;
  if (/^\+|^\(\d+\)|\d{3}-\d{3}-\d{4}/.test(number)) return !/000\D?000$/.test(number);
  if (AMOUNT_BEFORE.test(before) || AMOUNT_AFTER.test(after)) return false;
  if (/^\d+$/.test(number) && (digits < 9 || digits > PHONE_DIGITS.most)) return false;
  // With fewer than nine digits, only 555-0143 and 9123-4567 are taken for a local number.
  if (digits < 9 && !/^\d{3,4}-\d{4}$/.test(number)) return false;
  return !NOT_PHONES.some((shape) => shape.test(number));
}

function findPhones(text: string): Match[] {
  return [...text.matchAll(DIGIT_GROUPS)].flatMap(({ 0: number, index: start }) => {
    const end = start + number.length;
    const before = text.slice(Math.max(0, start - 2), start);
    return isPhone(number, before, text.slice(end, end + 3)) ? { start, end } : [];
  });
}

/** Web addresses, email addresses and phone numbers, also in full-width or broken-up letters. */
export function findContacts(letters: Letter[]): Match[] {
  // One UTF-16 unit for each letter, so that a place in this text is a place among the letters.
  let text = '';
  for (const { sign } of letters) {
    // Japanese runs on into an address with no space between.
    const partsWords = sign.unspaced && sign.typed !== 'ー';
    text += partsWords || sign.typed.length > 1 ? '\n' : sign.typed;
  }
  return [...findAddresses(text), ...findPhones(text)].map(({ start, end }) => ({
    start: letters[start]?.start ?? 0,
    end: letters[end - 1]?.end ?? 0,
  }));
}
