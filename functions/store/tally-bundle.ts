import * as z from 'zod';
import { entity } from './entity';
import { partition, type Key } from './keys';
import type { Item, ReadOnlySlot } from './slot';
import { read } from './table';
import type { Tally, TallyKind } from './tally';

/** Counts by the id of whom they are for. */
export type Bundle<Count extends string> = Record<string, Partial<Record<Count, number>>>;

export interface BundledTallyKind<Count extends string> extends TallyKind<Count, object> {
  bundleSlot(showId: string): ReadOnlySlot<Bundle<Count>>;
}

/**
 * Tallies that share one item in each show, for entries that add to so many at once that an item
 * each would not fit in a transaction. They are read like any others.
 */
export function bundledTallyKind<const Count extends string>(declaration: {
  name: string;
  subject: string;
  counts: readonly Count[];
}): BundledTallyKind<Count> {
  const { name, counts } = declaration;
  const kind = entity(name, z.record(z.string(), z.record(z.string(), z.int())));
  const keyOf = (showId = ''): Key => ({ pk: partition(name, showId), sk: 'BUNDLE' });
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
    bundleSlot: (showId) => ({ key: keyOf(showId), open }),
    slot(id, showId) {
      const key = keyOf(showId);
      return { key, open: (item) => tallyOf(id, key, open(item), item) };
    },
    async list(showId) {
      const key = keyOf(showId);
      const item = await read({ key, open: (stored) => stored });
      const bundle = open(item);
      return Object.keys(bundle).map((id) => tallyOf(id, key, bundle, item));
    },
  };
}
