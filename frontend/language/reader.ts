import { LANGUAGES, type Language } from '#shared/languages';
import { stored } from '../base/stored';

const saved = stored<string>('localStorage', 'language');
/** Lasts for this page where storage is blocked. */
let chosen = saved.read();

export function knownLanguage(tag: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === tag?.split('-')[0]);
}

/** What the reader chose with the switch, or else the first of their browser's that we speak. */
export function readersLanguage(): Language | undefined {
  return [chosen, ...navigator.languages].map(knownLanguage).find(Boolean);
}

export function rememberLanguage(language: Language): void {
  chosen = language;
  saved.write(language);
}

/** The browser's own variant of a language, such as `en-GB`, if it names one. */
export function readersLocale(language: Language): string {
  const tag = navigator.languages.find((each) => knownLanguage(each) === language);
  // Intl throws on a malformed tag, such as the `en-US@posix` of some Linux browsers.
  return tag?.match(/^[a-z]{2}-([A-Z]{2}|\d{3})\b/)?.[0] ?? language;
}
