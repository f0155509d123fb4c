import { addUp } from '../base/add-up';
import type { Entry } from '../store/entities/entries';
import { saveBundle } from '../store/fold-writes';
import { keyText, type Key } from '../store/keys';
import { readAll } from '../store/table';
import type { BundledTallyKind } from '../store/tally-bundle';
import type { Addition, FoldItem, Projection } from './projection';

/** Keeps a kind of bundled tally, at one write for each bundle that a batch adds to. */
export function bundleProjection<Count extends string>(
  kind: BundledTallyKind<Count>,
  additionsOf: (entry: Entry) => Addition<NoInfer<Count>>[],
): Projection {
  const placedOf = ({ entry }: FoldItem) =>
    (entry ? additionsOf(entry) : []).map(({ id, showId = '', counts }) => {
      const { key } = kind.slot(id, showId);
      return { id, counts, name: keyText(key), slot: kind.bundleSlot(showId, key.sk) };
    });

  return {
    tallies: { kind, additionsOf },
    writes: (item) => placedOf(item).map(({ name }) => name),
    async start(all) {
      const slots = [...new Map(all.flatMap(placedOf).map(({ name, slot }) => [name, slot]))];
      const stored = await readAll(slots.map(([, slot]) => slot));
      const bundles = new Map(slots.map(([name], index) => [name, stored[index]]));

      return ({ items, tx, head }) => {
        const changed = new Map<string, Key>();
        for (const { id, counts, name, slot } of items.flatMap(placedOf)) {
          const bundle = bundles.get(name) ?? {};
          bundle[id] = addUp(bundle[id] ?? {}, counts);
          changed.set(name, slot.key);
        }
        for (const [name, key] of changed)
          tx.add(saveBundle(kind, key, bundles.get(name) ?? {}, head.fold));
      };
    },
  };
}
