/** Makes a value on first use and keeps it for the life of the function's environment. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
