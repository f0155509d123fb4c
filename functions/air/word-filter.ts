import { confusablesMap } from 'confusables';
import { splitCharacters } from '#shared/text';

export interface Match {
  start: number;
  end: number;
}

export interface WordFilter {
  find(text: string): Match[];
  mask(text: string): string;
}

/** Accents, joiners and all that shows as nothing. Vowel signs of Indic scripts are letters, and stay. */
const IGNORED =
  /\p{Default_Ignorable_Code_Point}|\p{Me}|[\u0300-\u036F]|[\u0483-\u0487]|[\u0591-\u05BD]|[\u064B-\u065F]|\u0640|[\u1AB0-\u1AFF]|[\u1DC0-\u1DFF]|[\u20D0-\u20FF]|[\uFE20-\uFE2F]/gu;
/** No mark on a letter of these scripts is part of its spelling, wherever the mark comes from. */
const MARKED_LETTER = /([\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{M}+/gu;
/** Fillers that show as a gap in some fonts and as nothing in others. */
const BLANK = /[\u115F\u1160\u3164\uFFA0\u2800]/u;
const WORD_PART = /[\p{L}\p{N}\p{M}]/u;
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

/** One letter of a text, and the character that it came from. */
interface Letter extends Match {
  plain: string;
  /** Every letter that a reader might take it for. */
  readings: string[];
  /** May also be read as no letter at all. */
  blank?: true;
}

function lookAlike(letter: string): string {
  return (confusablesMap.get(letter) ?? letter).toLowerCase();
}

function bareLetters(character: string): string {
  const visible = character.normalize('NFKD').replace(IGNORED, '').replace(BLANK, '');
  return visible.replace(MARKED_LETTER, '$1').replace(/\s+/g, ' ');
}

function lettersOf(text: string): Letter[] {
  const letters: Letter[] = [];
  let start = 0;
  for (const character of splitCharacters(text)) {
    const end = start + character.length;
    for (const typed of bareLetters(character)) {
      const plain = typed.toLowerCase();
      if (plain === ' ' && letters.at(-1)?.plain === ' ') continue;
      const readings = new Set([plain, lookAlike(plain), lookAlike(typed), ...(LEET[typed] ?? '')]);
      letters.push({ start, end, plain, readings: [...readings] });
    }
    if (BLANK.test(character))
      letters.push({ start, end, plain: ' ', readings: [' '], blank: true });
    start = end;
  }
  return letters;
}

/** Two spellings that the filter treats as one word have the same form. */
export function filterForm(word: string): string {
  return lettersOf(word)
    .map(({ plain }) => plain)
    .join('')
    .trim();
}

/** The words as a tree of letters, so that a search takes no longer for a longer list. */
interface Branch {
  next: Map<string, Branch>;
  word?: string;
}

function plant(words: string[]): Branch {
  const root: Branch = { next: new Map() };
  for (const word of words.map(filterForm).filter(Boolean)) {
    let branch = root;
    for (const letter of Array.from(word, lookAlike)) {
      const next = branch.next.get(letter) ?? { next: new Map() };
      branch.next.set(letter, next);
      branch = next;
    }
    branch.word = word;
  }
  return root;
}

/** Whether a word may start or end just before this letter. */
function isEdge(letters: Letter[], index: number): boolean {
  return [letters[index - 1], letters[index]].some(
    (letter) => !letter || !WORD_PART.test(letter.plain) || UNSPACED.test(letter.plain),
  );
}

/** The index just past the longest filter word that starts at `from`, or 0. */
function matchEnd(root: Branch, letters: Letter[], from: number): number {
  let end = 0;
  let branches = [root];
  let typed = '';
  for (let index = from; index < letters.length && branches.length > 0; index++) {
    const { readings, plain, blank } = letters[index] as Letter;
    const grown = branches.flatMap(({ next }) =>
      readings.flatMap((reading) => next.get(reading) ?? []),
    );
    branches = blank ? [...new Set([...branches, ...grown])] : grown;
    if (blank) continue;
    typed += plain;
    // Digits stand in for letters only inside a word: 455 is a number.
    const found = branches.some(({ word }) => word && (word === typed || /\D/.test(typed)));
    if (found && isEdge(letters, index + 1)) end = index + 1;
  }
  return end;
}

/** Finds whole words, whatever their case, accents, look-alike letters or invisible characters. */
export function wordFilter(words: string[]): WordFilter {
  const root = plant(words);

  function find(text: string): Match[] {
    const letters = root.next.size > 0 ? lettersOf(text) : [];
    const matches: Match[] = [];
    letters.forEach(({ start, blank }, index) => {
      const last = !blank && isEdge(letters, index) && letters[matchEnd(root, letters, index) - 1];
      if (!last) return;
      const previous = matches.at(-1);
      if (previous && start < previous.end) previous.end = Math.max(previous.end, last.end);
      else matches.push({ start, end: last.end });
    });
    return matches;
  }

  function mask(text: string): string {
    return find(text).reduceRight((masked, { start, end }) => {
      const stars = '*'.repeat(splitCharacters(text.slice(start, end).replace(IGNORED, '')).length);
      return masked.slice(0, start) + stars + masked.slice(end);
    }, text);
  }

  return { find, mask };
}
