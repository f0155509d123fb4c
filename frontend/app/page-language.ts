import type { Language } from '#shared/languages';
import { api } from '../api/client';
import { knownLanguage, readersLanguage } from '../language/reader';
import { isStaffPage } from './staff-path';

let showsLanguage: Promise<Language | undefined> | undefined;

async function askForShowsLanguage(): Promise<Language | undefined> {
  const show = await api('GET /api/public/show').catch(() => undefined);
  return knownLanguage(show?.locale.language);
}

/** Staff screens are in English, along with all that they share with the viewers' pages. */
export async function languageFor(pathname: string): Promise<Language> {
  if (isStaffPage(pathname)) return 'en';
  return readersLanguage() ?? (await (showsLanguage ??= askForShowsLanguage())) ?? 'en';
}
