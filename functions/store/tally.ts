import * as z from 'zod';
import { entity, fields } from './entity';
import { allShards, partition, shardOf, type Key } from './keys';
import { take, walk } from './query';
import type { Item, ReadOnlySlot } from './slot';

/** Running totals that only the fold writes. A count that was never added to is 0. */
export type Tally<Count extends string = never, About = unknown> = Record<Count, number> & {
  /** Its sort key says whom or what it is for. */
  key: Key;
  /** The number of the last fold that added to it. */
  foldNumber: number;
  about: About;
};

export interface TallyKind<Count extends string = string, About = unknown> {
  /** What each one is for, as the audit names it: a guest, a minute. */
  subject: string;
  counts: readonly Count[];
  /** Whether every show has a set of its own. */
  perShow: boolean;
  version: number;
  slot(id: string, showId?: string): ReadOnlySlot<Tally<Count, About>>;
  /** `most` is shared evenly among the shards. */
  list(showId?: string, most?: number): Promise<Tally<Count, About>[]>;
}

/** For code that serves every kind, and knows its counts only by their names. */
export type AnyTallyKind = Omit<TallyKind<never>, 'counts'> & { counts: readonly string[] };

interface Declaration<Count extends string, About> extends Pick<
  TallyKind<Count>,
  'subject' | 'counts' | 'perShow'
> {
  /** Starts its partition key. */
  name: string;
  /** For tallies so many that a rush would overwhelm one partition. */
  sharded?: true;
  /** What it holds besides its counts. */
  about?: z.ZodType<About>;
}

/** The counts stand beside an item's keys, where the fold adds to them without reading them. */
export function tallyKind<const Count extends string, About = object>(
  declaration: Declaration<Count, About>,
): TallyKind<Count, About> {
  const { name, counts, sharded, about = fields({}) } = declaration;
  const numbers = Object.fromEntries(counts.map((count) => [count, z.int().default(0)]));
  const kind = entity(name, z.object({ ...numbers, foldNumber: z.int().default(0), about }));
  const scope = (showId?: string): string => (showId ? `${name}#${showId}` : name);

  function open({ pk, sk }: Key, item?: Item): Tally<Count, About> {
    const data = { ...item, foldNumber: item?.fold, about: item?.data ?? {} };
    const tally = kind.read({ format: item?.format ?? kind.version, data });
    return { ...tally, key: { pk, sk } } as Tally<Count, About>;
  }

  return {
    ...declaration,
    version: kind.version,
    slot(id, showId) {
      const key = { pk: sharded ? shardOf(scope(showId), id) : partition(scope(showId)), sk: id };
      return { key, open: (item) => open(key, item) };
    },
    async list(showId, most = Infinity) {
      const partitions = sharded ? allShards(scope(showId)) : [partition(scope(showId))];
      const expected = Math.ceil(most / partitions.length);
      const items = await Promise.all(
        partitions.map((pk) => take(walk(pk, { expected }), expected)),
      );
      return items.flat().map((item) => open(item, item));
    },
  };
}
