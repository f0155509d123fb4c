/** The languages that viewers can read, by ISO 639-1 code. Each has a catalog in frontend/language. */
export const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ja'] as const;

export type Language = (typeof LANGUAGES)[number];
