/** Adds two sets of named numbers, name by name. */
export function addUp<T extends Record<string, number | undefined>>(sums: T, more: Partial<T>): T {
  const result: Record<string, number | undefined> = { ...sums };
  for (const [name, amount] of Object.entries<number | undefined>(more)) {
    if (amount) result[name] = (result[name] ?? 0) + amount;
  }
  return result as T;
}
