import { splitCharacters } from '#shared/text';

/** What stands in for a missing or broken picture. */
export function initialOf(name: string): string {
  return splitCharacters(name.trim())[0]?.toUpperCase() ?? '?';
}
