import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { useSyncExternalStore } from 'react';
import type { Language } from '#shared/languages';
import { useShowLocale } from '../base/show-locale';

/** How the page speaks at the moment. */
export interface Voice {
  language: Language;
  /** The conventions for numbers, money and dates, such as `de-CH`. */
  locale: string;
  messages: Record<string, string | MessageFormatElement[]>;
  /** The producer's words for stars. Empty ones leave the language's own. */
  starName?: string;
  starsName?: string;
}

let current: Voice = { language: 'en', locale: 'en', messages: {} };
const listeners = new Set<() => void>();

export function voice(): Voice {
  return current;
}

export function changeVoice(changes: Partial<Voice>): void {
  const isNews = Object.entries(changes).some(([key, to]) => current[key as keyof Voice] !== to);
  if (!isNews) return;
  current = { ...current, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Draws the component, and so all that it creates, again when the page's words or money change. */
export function useVoice(): Voice {
  useShowLocale();
  return useSyncExternalStore(subscribe, voice);
}
