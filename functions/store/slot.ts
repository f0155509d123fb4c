import * as z from 'zod';
import { entity, type Entity, type Upgrade } from './entity';
import { partition, type IndexKeys, type Key } from './keys';

export interface Item extends Key, IndexKeys {
  /** The version of the entity that wrote it. */
  format: number;
  data?: unknown;
  /** Rises with every write to an item that changes. */
  version?: number;
  /** Wallets and tallies keep their numbers beside the keys, where an update can add to them. */
  [counter: string]: unknown;
}

/** A typed place in the table that can only be read. Entries, wallets and tallies are these. */
export interface ReadOnlySlot<T> {
  key: Key;
  open(item: Item | undefined): T;
}

/** A typed place whose whole item follows from its value, so saving it again loses nothing. */
export interface Slot<T> extends ReadOnlySlot<T> {
  itemFor(value: NonNullable<T>): Item;
}

/** A slot that is empty until something is saved in it. */
export function record<T>(
  kind: Entity<T>,
  pk: string,
  sk: string,
  indexKeys?: (value: T) => IndexKeys,
): Slot<T | undefined> {
  return {
    key: { pk, sk },
    open: (item) => item && kind.read(item),
    itemFor: (value) => ({ pk, sk, ...indexKeys?.(value), ...kind.write(value) }),
  };
}

/**
 * Declares a slot that always has a value: `initial` stands in for the item until it is saved, and
 * for any top-level field that an earlier release did not store. Each setting has its own
 * partition, and so its own 3,000 reads a second.
 */
export function setting<T extends object>(
  name: string,
  schema: z.ZodType<T>,
  initial: NoInfer<T> | (() => NoInfer<T>),
  upgrades?: Upgrade[],
): () => Slot<T> {
  const defaults = (): T => (typeof initial === 'function' ? initial() : initial);
  const filled = z.preprocess((data) => ({ ...defaults(), ...(data as object) }), schema);
  const kind = entity<T>(name, filled, upgrades);
  return () => ({
    ...record(kind, partition('SETTINGS', name), 'VALUE'),
    open: (item) => kind.read(item ?? { format: kind.version }),
  });
}
