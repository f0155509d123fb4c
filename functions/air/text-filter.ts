import type { LinkRule } from '#shared/contracts/moderation';
import { splitCharacters } from '#shared/text';
import { idFrom } from '../base/ids';
import { findContacts } from './contacts';
import { IGNORED, lettersOf, type Match } from './letters';
import { wordFinder } from './word-filter';

/** Raise this when the same settings come to find more, so that stored texts are read again. */
const EDITION = 1;
/** In UTF-16 units. It holds the longest lists that staff read again and again. */
const REMEMBERED_TEXT = 2_000_000;

export interface TextFilter {
  /** Stored beside a text that this filter has read, which it then need not read again. */
  stamp: string;
  /** Filter words and, unless they are allowed, links. In order, and none overlapping. */
  find(text: string): Match[];
  mask(text: string): string;
  /** For an alert. While links are held, one that it still carries has been approved. */
  maskCleared(text: string): string;
  /** Whether it holds a link that must wait for a moderator. */
  holds(text: string): boolean;
}

function joined(matches: Match[]): Match[] {
  const all: Match[] = [];
  for (const { start, end } of matches.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else all.push({ start, end });
  }
  return all;
}

function masked(text: string, matches: Match[]): string {
  let shown = '';
  let reached = 0;
  for (const { start, end } of matches) {
    const length = splitCharacters(text.slice(start, end).replace(IGNORED, '')).length;
    shown += text.slice(reached, start) + '*'.repeat(length);
    reached = end;
  }
  return shown + text.slice(reached);
}

export function textFilter({ words, links }: { words: string[]; links: LinkRule }): TextFilter {
  const findWords = wordFinder(words);
  const remembered = new Map<string, { words: Match[]; contacts: Match[] }>();
  let rememberedUnits = 0;

  function read(text: string): { words: Match[]; contacts: Match[] } {
    const known = remembered.get(text);
    if (known) return known;
    const letters = lettersOf(text);
    const found = {
      words: joined(findWords(letters)),
      contacts: links === 'allow' ? [] : findContacts(letters),
    };
    if (rememberedUnits > REMEMBERED_TEXT) {
      remembered.clear();
      rememberedUnits = 0;
    }
    rememberedUnits += text.length;
    remembered.set(text, found);
    return found;
  }

  function find(text: string): Match[] {
    const found = read(text);
    return joined([...found.words, ...found.contacts]);
  }

  return {
    stamp: idFrom(EDITION, words, links).slice(0, 8),
    find,
    mask: (text) => masked(text, find(text)),
    maskCleared: (text) => masked(text, links === 'mask' ? find(text) : read(text).words),
    holds: (text) => links === 'hold' && read(text).contacts.length > 0,
  };
}
