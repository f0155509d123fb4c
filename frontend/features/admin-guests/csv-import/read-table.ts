import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { limits } from '#shared/limits';
import { headerScore } from './columns';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_ROWS = 30;

export interface Row {
  line: number;
  cells: string[];
}

/** A file that cannot be read at all. The message says what to change. */
export class UnreadableFileError extends Error {}

function decode(bytes: ArrayBuffer | Uint8Array): string {
  if (bytes.byteLength > limits.guestListBytes) {
    throw new UnreadableFileError(
      `A guest list can be at most ${limits.guestListBytes / 2 ** 20}MB.`,
    );
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableFileError(
      'This file is not UTF-8 text. In your spreadsheet, choose Save As and pick "CSV UTF-8".',
    );
  }
}

/** The rows up to the end, or up to a quotation mark that is never closed. */
function split(text: string, delimiter: string): { rows: Row[]; brokenLine?: number } {
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells: string[], { lines }) => {
        if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenLine: line };
    throw error;
  }
}

/** A header of one column fits every delimiter, so the rows under it have to decide. */
function countOverflows({ header, rows }: { header: Row; rows: Row[] }): number {
  return rows.filter(({ cells }) => cells.length > header.cells.length).length;
}

/** Finds the header, under any title or `sep=` line, by the delimiter that makes most sense of it. */
export function readTable(bytes: ArrayBuffer | Uint8Array): { header: Row; rows: Row[] } {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new UnreadableFileError('This file is empty.');

  const tables = DELIMITERS.map((delimiter) => split(text, delimiter));
  const [best] = tables
    .flatMap((table) =>
      table.rows
        .slice(0, HEADER_SEARCH_ROWS)
        .map((header) => ({ ...table, header, score: headerScore(header.cells) })),
    )
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || countOverflows(a) - countOverflows(b));

  const brokenLine = (best ?? tables[0])?.brokenLine;
  if (brokenLine) {
    throw new UnreadableFileError(`Line ${brokenLine}: a quotation mark (") is never closed.`);
  }
  if (!best) {
    const firstLine = text.trim().split('\n', 1).join('').slice(0, 80);
    throw new UnreadableFileError(
      `No column is headed "Name". The file starts with "${firstLine}". ` +
        'Add a header row such as: Name, Email, Avatar URL, Share.',
    );
  }
  return { header: best.header, rows: best.rows.filter(({ line }) => line > best.header.line) };
}
