import { isDeepStrictEqual } from 'node:util';
import { moveSupporterStars } from '../fold/erase-supporter';
import { entries, type Entry } from '../store/entities/entries';
import type { Key } from '../store/keys';
import { redact, withWords, type EntryWords } from '../store/ledger-writes';
import { getItems } from '../store/table';
import { atomically } from '../store/transaction';

/** What an entry should say instead. */
export type Redaction = (entry: Entry) => Partial<EntryWords>;

export function needsRedaction(entry: Entry, redaction: Redaction): boolean {
  const plain = (value: Entry): unknown => JSON.parse(JSON.stringify(value));
  return !isDeepStrictEqual(plain(entry), plain(withWords(entry, redaction(entry))));
}

/** Replaces an entry's words. If its supporter's id changes, its stars follow to that tally. */
export function redactEntry(key: Key, redaction: Redaction): Promise<void> {
  return atomically(async (tx) => {
    const [item] = await getItems([key]);
    if (!item) return;
    const entry = entries.read(item);
    const words = redaction(entry);
    const { showId, earning } = entry;
    const [from, to] = [earning?.supporterId, words.supporterId];
    if (item.fold && showId && earning && from && to && from !== to)
      await moveSupporterStars(tx, { showId, id: from }, to, earning.stars);
    tx.add(redact(item, words));
  });
}
