import * as z from 'zod';
import { entity } from './entity';
import { partition, type Key } from './keys';
import { take, walk } from './query';
import type { Item, ReadOnlySlot } from './slot';
import type { Tally, TallyKind } from './tally';

/** Counts by the id of whom they are for. */
export type Bundle<Count extends string> = Record<string, Partial<Record<Count, number>>>;

export interface BundledTallyKind<Count extends string> extends TallyKind<Count, object> {
  bundleSlot(showId: string, bundle?: string): ReadOnlySlot<Bundle<Count>>;
}

/**
 * Tallies that share one item in each show, for entries that add to so many at once that an item
 * each would not fit in a transaction. They are read like any others.
 */
export function bundledTallyKind<const Count extends string>(declaration: {
  name: string;
  subject: string;
  counts: readonly Count[];
  /** Names a tally's bundle, if a show has several. */
  bundleOf?(id: string): string;
}): BundledTallyKind<Count> {
  const { name, counts, bundleOf } = declaration;
  const kind = entity(name, z.record(z.string(), z.record(z.string(), z.int())));
  const keyOf = (showId = '', sk = 'BUNDLE'): Key => ({ pk: partition(name, showId), sk });
  const open = (item?: Item): Bundle<Count> => (item ? kind.read(item) : {}) as Bundle<Count>;

  function tallyOf(
    id: string,
    { pk }: Key,
    bundle: Bundle<Count>,
    item?: Item,
  ): Tally<Count, object> {
    const numbers = Object.fromEntries(counts.map((count) => [count, bundle[id]?.[count] ?? 0]));
    const foldNumber = Number(item?.fold ?? 0);
    return { ...numbers, key: { pk, sk: id }, foldNumber, about: {} } as Tally<Count, object>;
  }

  return {
    ...declaration,
    perShow: true,
    version: kind.version,
    bundleSlot: (showId, bundle) => ({ key: keyOf(showId, bundle), open }),
    slot(id, showId) {
      const key = keyOf(showId, bundleOf?.(id));
      return { key, open: (item) => tallyOf(id, key, open(item), item) };
    },
    async list(showId) {
      return (await take(walk(keyOf(showId).pk))).flatMap((item) => {
        const bundle = open(item);
        return Object.keys(bundle).map((id) => tallyOf(id, item, bundle, item));
      });
    },
  };
}
