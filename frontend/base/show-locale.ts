import { useSyncExternalStore } from 'react';
import type { Locale } from '#shared/contracts/locale';
import { defaultLocale } from '#shared/defaults';

let known: Locale | undefined;
const listeners = new Set<() => void>();

/** The show's currency and time zone, for formatters. Admin pages are drawn once they are known. */
export function showLocale(): Locale {
  return known ?? defaultLocale;
}

/** For viewers' pages, which are drawn before it is known and must not guess. */
export function knownShowLocale(): Locale | undefined {
  return known;
}

export function setShowLocale(locale: Locale): void {
  // Every poll of the show brings a copy.
  if (JSON.stringify(locale) === JSON.stringify(known)) return;
  known = locale;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Draws the component again when the locale changes. */
export function useShowLocale(): Locale {
  return useSyncExternalStore(subscribe, showLocale);
}

export function useIsShowLocaleKnown(): boolean {
  return useSyncExternalStore(subscribe, () => known !== undefined);
}
