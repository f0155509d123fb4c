import { searchForm } from '#shared/text';
import { countFilled, type Row } from './table';

const HEADER_SEARCH_ROWS = 30;

/** Address books number their emails: "E-mail 1 - Value" (Google), "E-mail 2 Address" (Outlook). */
const headings = {
  name: /^((guest|panell?ist|full|display)s?)?names?$|^(guest|panell?ist)s?$/,
  firstName: /^(first|given|fore)name$/,
  middleName: /^middlename$/,
  lastName: /^(last|family|sur)name$/,
  email: /^(guest|contact|primary|secondary)?e?mail\d?(address|value)?$/,
  avatarUrl: /^(avatar|photo|image|picture)(url|link)?$/,
  share: /^(guest|payout)?share(percent|percentage|pct)?$/,
};

export type Column = keyof typeof headings;

/** How a sheet is read. It starts as a guess, which the producer can change. */
export interface Mapping {
  /** Absent when the guests start at the first row. */
  header?: Row;
  /** What each column holds, from the left. Undefined is not imported. */
  columns: (Column | undefined)[];
}

function lettersOf(heading: string): string {
  return searchForm(heading).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The column that a heading names, whatever its case, spacing and punctuation. */
function columnOf(heading: string): Column | undefined {
  const letters = lettersOf(heading);
  return (Object.keys(headings) as Column[]).find((column) => headings[column].test(letters));
}

export function mappingUnder(header: Row | undefined): Mapping {
  const cells = header?.cells ?? [];
  const columns = cells.map(columnOf);
  // Beside "Surname" or "First name" alone, a bare "Name" is the other half.
  const bare = cells.findIndex((cell) => lettersOf(cell) === 'name');
  const [hasFirst, hasLast] = [columns.includes('firstName'), columns.includes('lastName')];
  if (bare >= 0 && hasFirst !== hasLast) columns[bare] = hasLast ? 'firstName' : 'lastName';
  return { header, columns };
}

/** How much a row looks like the header: 0 if it cannot be one. */
function headerScore({ cells }: Row, above: Row[]): number {
  const columns = new Set(cells.flatMap((cell) => columnOf(cell) ?? []));
  if (!columns.has('name') && !columns.has('firstName')) return 0;
  // A title such as "Guests" could head a column too, so a heading that says "name" outranks it.
  if (cells.some((cell) => columnOf(cell) && /name/i.test(cell))) return columns.size + 0.5;
  // "Guest" is also a role, as in the row "Alan, Guest". Such a row follows others as wide.
  const width = Math.max(2, countFilled(cells));
  return above.some((row) => countFilled(row.cells) >= width) ? 0 : columns.size;
}

/** The rows that may be the header. A title or a note can stand above it. */
export function openingRows(rows: Row[]): Row[] {
  return rows.slice(0, HEADER_SEARCH_ROWS);
}

/** Of the rows in these tables, the likeliest header. A table is one way to split a file. */
export function findHeader(...tables: Row[][]): Row | undefined {
  const candidates = tables.flatMap((rows) =>
    openingRows(rows).map((header, index) => ({
      header,
      score: headerScore(header, rows.slice(0, index)),
      // A header of one column fits every delimiter, so the rows under it have to decide.
      overflows: rows.filter(({ cells }) => cells.length > header.cells.length).length,
    })),
  );
  const [best] = candidates.sort((a, b) => b.score - a.score || a.overflows - b.overflows);
  return best?.score ? best.header : undefined;
}

/** With no heading that it knows, it takes the first row for one, unless that holds an email. */
export function guessMapping(rows: Row[]): Mapping {
  const isData = rows[0]?.cells.some((cell) => cell.includes('@'));
  return mappingUnder(findHeader(rows) ?? (isData ? undefined : rows[0]));
}
