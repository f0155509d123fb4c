import type { Entity } from './entity';
import { take, walk } from './query';

/** As `resume`, it asks for a list's first part. */
export const START = 'start';

/** Cuts a part from `size + 1` values that were asked for. The last only tells that another follows. */
export function partOf<T>(
  found: T[],
  size: number,
  placeOf: (last: T) => string,
): { values: T[]; resume?: string } {
  const values = found.slice(0, size);
  const last = found.length > size ? values.at(-1) : undefined;
  return { values, resume: last && placeOf(last) };
}

/** A part of a partition. `resume` is there if another follows. */
export async function listPart<T>(
  kind: Entity<T>,
  pk: string,
  { resume, size, descending }: { resume: string; size: number; descending?: boolean },
): Promise<{ values: T[]; resume?: string }> {
  const bound = resume === START ? {} : { [descending ? 'before' : 'after']: resume };
  const items = await take(walk(pk, { ...bound, descending, expected: size + 1 }), size + 1);
  const part = partOf(items, size, ({ sk }) => sk);
  return { ...part, values: part.values.map(kind.read) };
}
