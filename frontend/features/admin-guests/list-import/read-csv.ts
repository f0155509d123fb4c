import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { findHeader } from './columns';
import { countFilled, UnreadableFileError, type Row } from './table';

const DELIMITERS = [',', ';', '\t', '|'];

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableFileError(
      'This file is not UTF-8 text. In your spreadsheet, choose Save As and pick "CSV UTF-8" or .xlsx.',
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
        if (countFilled(cells) > 0) rows.push({ line, cells });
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

function countSplit({ rows }: { rows: Row[] }): number {
  return rows.filter(({ cells }) => cells.length > 1).length;
}

/** Splits by the delimiter that reveals a header or, failing that, divides the most rows. */
export function readCsv(bytes: Uint8Array): Row[] {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  const tables = DELIMITERS.map((delimiter) => split(text, delimiter));
  const header = findHeader(...tables.map(({ rows }) => rows));
  const { rows, brokenLine } =
    tables.find((table) => header && table.rows.includes(header)) ??
    tables.reduce((best, table) => (countSplit(table) > countSplit(best) ? table : best));
  if (brokenLine) {
    throw new UnreadableFileError(`Line ${brokenLine}: a quotation mark (") is never closed.`);
  }
  return rows;
}
