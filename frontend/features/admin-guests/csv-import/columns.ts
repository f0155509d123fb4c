import { searchForm } from '#shared/text';

const headings = {
  name: /^((guest|panell?ist|full|display)s?)?names?$|^(guest|panell?ist)s?$/,
  firstName: /^(first|given)name$/,
  lastName: /^(last|family|sur)name$/,
  email: /^(guest|contact)?e?mail(address)?$/,
  avatarUrl: /^(avatar|photo|image|picture)(url|link)?$/,
  share: /^(guest|payout)?share(percent|percentage|pct)?$/,
};

export type Column = keyof typeof headings;

/** The column that a heading names, whatever its case, spacing and punctuation. */
export function columnOf(heading: string): Column | undefined {
  const letters = searchForm(heading).replace(/[^\p{L}\p{N}]/gu, '');
  return (Object.keys(headings) as Column[]).find((column) => headings[column].test(letters));
}

/** How much a row looks like the header: 0 if it cannot be one. */
export function headerScore(cells: string[]): number {
  const columns = new Set(cells.flatMap((cell) => columnOf(cell) ?? []));
  if (!columns.has('name') && !columns.has('firstName')) return 0;
  // A title such as "Guests" could head a column too, so a heading that says "name" outranks it.
  return columns.size + (cells.some((cell) => columnOf(cell) && /name/i.test(cell)) ? 0.5 : 0);
}
