/** Made on first use, as Intl is slow to start and most calls count no characters. */
let graphemes: Intl.Segmenter | undefined;

/**
 * Text as it is counted and stored: one kind of line end, no control characters, no outer space.
 * Direction overrides go too, since they would reorder the text around a name.
 */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '')
    .normalize('NFC')
    .trim();
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

/** Whether there is anything to see: some characters are neither space nor ink. */
export function isVisible(text: string): boolean {
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text);
}

export function splitCharacters(text: string): string[] {
  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Length in user-perceived characters. The app's counters and the server both use this. */
export function countCharacters(text: string): number {
  return splitCharacters(cleanText(text)).length;
}

export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Not every mark: in Indic scripts and kana, a mark tells one name from another. */
const ACCENTS = /[\u0300-\u036F]/g;

/** The form in which search terms and names are compared: no case, accents or extra spaces. */
export function searchForm(text: string): string {
  return text.normalize('NFKD').replace(ACCENTS, '').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Phones type curly quotes where keyboards type straight ones. */
function plainForm(text: string): string {
  return searchForm(text)
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[“”„]/g, '"');
}

/** A test for whether any of some fields holds the search term. An empty term matches all. */
export function searchFor(term: string): (...fields: (string | null | undefined)[]) => boolean {
  const wanted = plainForm(term);
  return (...fields) => wanted === '' || plainForm(fields.join(' \0 ')).includes(wanted);
}
