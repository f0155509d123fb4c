import type { Language } from '#shared/languages';
import { changeVoice, type Voice } from './voice';

/** Fetches a language's messages and puts them to use. If that fails, the page stays as it was. */
export type Speak = (language: Language) => Promise<void>;

const TIMEOUT_MS = 15_000;

async function fetchCatalog(url: string): Promise<Voice['messages']> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The catalog answered ${response.status}.`);
  return (await response.json()) as Voice['messages'];
}

/** `localeOf` gives the conventions for numbers and dates that go with a language. */
export function speaker(
  catalogUrls: Record<Language, string>,
  localeOf: (language: Language) => string,
): Speak {
  const fetched = new Map<Language, Promise<Voice['messages']>>();
  let wanted: Language;

  return async (language) => {
    wanted = language;
    const arrival = fetched.get(language) ?? fetchCatalog(catalogUrls[language]);
    fetched.set(language, arrival);
    const messages = await arrival.catch((error: unknown) => {
      fetched.delete(language);
      throw error;
    });
    if (language !== wanted) return;
    document.documentElement.lang = language;
    changeVoice({ language, locale: localeOf(language), messages });
  };
}
