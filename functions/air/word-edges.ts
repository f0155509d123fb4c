import type { Letter } from './letters';

/** The widest gap in a word that is spelled out, as in `t - u - r`. */
const MAX_GAP = 3;

interface WordEdges {
  /** Whether a word may start, or end, just before this letter. */
  isEdge(index: number): boolean;
  /** Whether this letter only stands between two lone ones, as each space does in `t u r n i p`. */
  isGap(index: number): boolean;
}

function inWord(letter?: Letter): boolean {
  return letter !== undefined && letter.sign.kind !== 'other' && letter.sign.kind !== 'blank';
}

/** `$` and `@` part words too, but are more often spelled out as letters. */
function isSpelled(letter?: Letter): boolean {
  return inWord(letter) || letter?.sign.plain === '$' || letter?.sign.plain === '@';
}

/** Where the words of a text begin and end. */
export function wordEdges(letters: Letter[]): WordEdges {
  const isDigit = (index: number): boolean => letters[index]?.sign.kind === 'digit';
  const numberEdges = new Set<number>();
  const gaps = new Set<number>();
  let loneEnd = -Infinity;

  for (let start = 0; start < letters.length; start++) {
    if (!isSpelled(letters[start])) continue;
    let end = start;
    let length = 0;
    for (; isSpelled(letters[end]); end++) if (letters[end]?.sign.kind !== 'mark') length++;

    // A number before or after a word is no part of it. One inside is: `cl4ss` holds no `4ss`.
    let [first, last] = [start, end];
    while (first < end && isDigit(first)) first++;
    while (last > first && isDigit(last - 1)) last--;
    if (first > start) numberEdges.add(first);
    if (last < end) numberEdges.add(last);

    if (length === 1 && start - loneEnd <= MAX_GAP)
      for (let index = loneEnd; index < start; index++) gaps.add(index);
    loneEnd = length === 1 ? end : -Infinity;
    start = end;
  }

  const parts = (letter?: Letter): boolean => !inWord(letter) || letter?.sign.unspaced === true;
  return {
    isEdge: (index) => parts(letters[index - 1]) || parts(letters[index]) || numberEdges.has(index),
    isGap: (index) => gaps.has(index),
  };
}
