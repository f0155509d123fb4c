import type { Entity } from './entity';
import { take, walk } from './query';

/** As `resume`, it asks for a list's first part. */
export const START = 'start';

/** A part of a partition. `resume` is there if another follows. */
export async function listPart<T>(
  kind: Entity<T>,
  pk: string,
  { resume, size, descending }: { resume: string; size: number; descending?: boolean },
): Promise<{ values: T[]; resume?: string }> {
  const bound = resume === START ? {} : { [descending ? 'before' : 'after']: resume };
  const items = await take(walk(pk, { ...bound, descending, expected: size + 1 }), size + 1);
  return {
    values: items.slice(0, size).map(kind.read),
    resume: items.length > size ? items[size - 1]?.sk : undefined,
  };
}
