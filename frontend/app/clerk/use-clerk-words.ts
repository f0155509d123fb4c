import type { deDE } from '@clerk/localizations/de-DE';
import { useQuery } from '@tanstack/react-query';
import type { Language } from '#shared/languages';
import { useVoice } from '../../language/voice';

type ClerkWords = typeof deDE;

const LOADERS: Record<Language, () => Promise<ClerkWords>> = {
  // Clerk's own English fills in for whatever is absent.
  en: () => Promise.resolve({ locale: 'en-US' }),
  de: async () => (await import('@clerk/localizations/de-DE')).deDE,
  es: async () => (await import('@clerk/localizations/es-ES')).esES,
  fr: async () => (await import('@clerk/localizations/fr-FR')).frFR,
  pt: async () => (await import('@clerk/localizations/pt-BR')).ptBR,
  ja: async () => (await import('@clerk/localizations/ja-JP')).jaJP,
};

/** The text of Clerk's widgets in the page's language, which loads alongside Clerk's own script. */
export function useClerkWords(): ClerkWords | undefined {
  const { language } = useVoice();
  const queryKey = ['clerk-words', language];
  return useQuery({ queryKey, queryFn: LOADERS[language], staleTime: Infinity }).data;
}
