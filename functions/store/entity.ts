import * as z from 'zod';

/** What every stored item says of its own shape. */
interface Stored {
  /** The version of its entity that wrote it. */
  format: number;
  data?: unknown;
}

/** One kind of stored thing: its shape today, and how to read what earlier releases wrote. */
export interface Entity<T> {
  /** Stored with each item as `format`. A release refuses a later version than it knows. */
  version: number;
  /** Upgrades and checks what was stored. */
  read(item: Stored): T;
  /** Checks a value on its way in, so that nothing is stored that could not be read again. */
  write(value: T): Stored;
}

/** Turns one version's data into the next one's. It runs at each read, so it must be pure. */
export type Upgrade = (data: never) => unknown;

/**
 * A stored object. It keeps fields that it does not name, so that while a release rolls out, a
 * function of the previous one cannot drop what a newer one has added.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

/**
 * A new field needs only `.default()` or `.optional()`, at any depth, and the previous release goes
 * on reading the item. Any other change needs an upgrade, which raises this entity's version alone.
 *
 * A schema here says what a value is, never what users may type: limits change, and data stays.
 */
export function entity<T>(name: string, schema: z.ZodType<T>, upgrades: Upgrade[] = []): Entity<T> {
  const version = upgrades.length + 1;

  function check(data: unknown): T {
    const result = schema.safeParse(data);
    if (result.success) return result.data;
    // The values may be personal, and this goes to the log.
    const paths = result.error.issues.map(({ path }) => ['data', ...path].join('.'));
    throw new Error(`An item of ${name} does not fit its schema at ${paths.join(', ')}.`);
  }

  return {
    version,
    read({ format, data }) {
      if (format > version) {
        throw new Error(
          `An item of ${name} has format ${format}; this release reads up to ${version}.`,
        );
      }
      return check(upgrades.slice(format - 1).reduce((old, next) => next(old as never), data));
    },
    write: (value) => ({ format: version, data: check(value) }),
  };
}
