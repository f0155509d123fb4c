/** A moment as a `datetime-local` field holds it: on this device's clock, to the minute. */
export function momentAsTyped(moment: string | null | undefined): string {
  if (!moment) return '';
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * Reads a `datetime-local` field, where empty means no bound. An untouched field keeps the `saved`
 * moment, which its text cannot name in the hour that repeats when the clocks go back.
 */
export function readMoment(
  typed: string,
  saved?: string | null,
): { value?: string | null; error?: string } {
  if (typed === momentAsTyped(saved)) return { value: saved ?? null };
  if (typed === '') return { value: null };
  if (!/^2\d{3}-/.test(typed)) return { error: 'Enter the year with four digits, such as 2027.' };
  const value = new Date(typed).toISOString();
  if (momentAsTyped(value) === typed) return { value };
  return { error: 'The clocks skip this time in your time zone. Pick another.' };
}
