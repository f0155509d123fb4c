import { addUp } from '../base/add-up';
import type { Entry } from '../store/entities/entries';
import { addToTally } from '../store/fold-writes';
import { keyText, type Key } from '../store/keys';
import type { TallyKind } from '../store/tally';
import type { Addition, Projection } from './projection';

/** One addition for each tally, by the text of its key. */
export function mergeAdditions<Count extends string>(
  kind: TallyKind<Count>,
  additions: Addition<Count>[],
): Map<string, Addition<Count> & { key: Key }> {
  const merged = new Map<string, Addition<Count> & { key: Key }>();
  for (const addition of additions) {
    const { key } = kind.slot(addition.id, addition.showId);
    const counts = addUp(merged.get(keyText(key))?.counts ?? {}, addition.counts);
    merged.set(keyText(key), { ...addition, key, counts });
  }
  return merged;
}

/** Keeps a kind of tally, given only what each entry adds to it. */
export function tallyProjection<Count extends string>(
  kind: TallyKind<Count>,
  additionsOf: (entry: Entry) => Addition<NoInfer<Count>>[],
): Projection {
  return {
    tallies: { kind, additionsOf },
    writes: ({ entry }) => (entry ? [...mergeAdditions(kind, additionsOf(entry)).keys()] : []),
    start:
      () =>
      ({ entries, tx, head }) => {
        for (const { key, counts } of mergeAdditions(kind, entries.flatMap(additionsOf)).values())
          tx.add(addToTally(kind, key, counts, head.fold));
      },
  };
}
