import { lettersOf, lookAlike, type Letter, type Match } from './letters';
import { wordEdges } from './word-edges';

/** One doubled letter makes another word of a short one: `god` and `good`, `pop` and `poop`. */
const LEAST_DOUBLED = 6;
/** A shorter word turns up inside others that are spelled out, as `a s s` does in `c l a s s`. */
const LEAST_INSIDE_SPELLED = 4;

/** Two spellings that the filter treats as one word have the same form. */
export function filterForm(word: string): string {
  return lettersOf(word)
    .map(({ sign }) => sign.plain)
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

/** One way to read the letters from `from` on as the start of a filter word. */
interface Reading {
  branch: Branch;
  from: number;
  /** Digits stand in for letters only inside a word: 455 is a number. */
  hasLetter: boolean;
  spelledOut: boolean;
  doubled: boolean;
}

function isSame(a: Reading, b: Reading): boolean {
  return (
    a.branch === b.branch &&
    a.hasLetter === b.hasLetter &&
    a.spelledOut === b.spelledOut &&
    a.doubled === b.doubled
  );
}

/** One pass, in which readings that meet go on as the earlier one. So no text is read twice. */
function search(root: Branch, letters: Letter[]): Match[] {
  const { isEdge, isGap } = wordEdges(letters);
  const matches: Match[] = [];
  let readings: Reading[] = [];

  function isWord(reading: Reading, end: number): boolean {
    const { branch, from, hasLetter, spelledOut, doubled } = reading;
    const { word } = branch;
    if (!word || (doubled && word.length < LEAST_DOUBLED)) return false;
    if (!hasLetter) return !spelledOut && !/\D/.test(word);
    return !spelledOut || word.length >= LEAST_INSIDE_SPELLED || !(isGap(from - 1) || isGap(end));
  }

  letters.forEach(({ sign, end }, index) => {
    if (sign.kind !== 'blank' && isEdge(index))
      readings.push({
        branch: root,
        from: index,
        hasLetter: false,
        spelledOut: false,
        doubled: false,
      });
    if (readings.length === 0) return;

    const equals = (offset: number): boolean => letters[index + offset]?.sign.plain === sign.plain;
    const next: Reading[] = [];
    const keep = (reading: Reading): unknown =>
      next.some((each) => isSame(each, reading)) || next.push(reading);

    for (const reading of readings) {
      const { from, spelledOut, doubled } = reading;
      const hasLetter = reading.hasLetter || sign.kind !== 'digit';
      for (const letter of sign.readings) {
        const branch = reading.branch.next.get(letter);
        if (branch) keep({ branch, from, hasLetter, spelledOut, doubled });
      }
      if (reading.branch === root) continue;
      if (sign.kind === 'blank') keep(reading);
      else if (isGap(index)) keep({ ...reading, spelledOut: true });
      else if (sign.kind === 'letter' && equals(-1))
        keep({ ...reading, doubled: doubled || !(equals(-2) || equals(1)) });
    }
    readings = next;

    if (sign.kind === 'blank' || isGap(index) || !isEdge(index + 1)) return;
    const found = readings.find((reading) => isWord(reading, index + 1));
    const first = found && letters[found.from];
    if (first) matches.push({ start: first.start, end });
  });
  return matches;
}

/**
 * Finds whole words, whatever their case, accents, look-alike letters or invisible characters, and
 * also when spelled out, stretched or next to a number. Matches may overlap.
 */
export function wordFinder(words: string[]): (letters: Letter[]) => Match[] {
  const root = plant(words);
  return (letters) => (root.next.size > 0 ? search(root, letters) : []);
}
