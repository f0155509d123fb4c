import { limits } from '#shared/limits';

/** The start of a list, bounded in count and in bytes of JSON, and whether more follows. Never none. */
export async function takeWithin<T>(
  source: AsyncIterable<T> | Iterable<T>,
  most: number,
  bytes: number = limits.listBytes,
): Promise<{ taken: T[]; more: boolean }> {
  const taken: T[] = [];
  for await (const value of source) {
    bytes -= Buffer.byteLength(JSON.stringify(value));
    if (taken.length === most || (bytes < 0 && taken.length > 0)) return { taken, more: true };
    taken.push(value);
  }
  return { taken, more: false };
}
