import type { Language } from '#shared/languages';
import { readersLanguage } from '../language/reader';

const STAFF_PAGES = /^\/(admin|overlay)(\/|$)/;

export function isStaffPage(pathname: string): boolean {
  return STAFF_PAGES.test(pathname);
}

/** Staff screens are in English, along with all that they share with the viewers' pages. */
export async function languageFor(pathname: string): Promise<Language> {
  if (isStaffPage(pathname)) return 'en';
  return readersLanguage() ?? 'en';
}
