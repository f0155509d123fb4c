function matchesRule(rule: unknown, value: unknown): boolean {
  if (rule === null || typeof rule !== 'object') return rule === value;
  if ('prefix' in rule && typeof rule.prefix === 'string') {
    return typeof value === 'string' && value.startsWith(rule.prefix);
  }
  throw new Error(`The local host cannot apply the pattern ${JSON.stringify(rule)}.`);
}

/** EventBridge's pattern language, which stream filters share: exact values and prefixes. */
export function matches(pattern: object, event: unknown): boolean {
  return Object.entries(pattern).every(([field, wanted]) => {
    const value = (event as Record<string, unknown> | undefined)?.[field];
    return Array.isArray(wanted)
      ? wanted.some((rule) => [value].flat().some((member) => matchesRule(rule, member)))
      : matches(wanted as object, value);
  });
}
