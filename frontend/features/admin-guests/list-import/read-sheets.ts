import { limits } from '#shared/limits';
import { findHeader } from './columns';
import { readCsv } from './read-csv';
import { UnreadableFileError, type Sheet } from './table';

/** The sheets that hold anything, those with a header first. A CSV file is one sheet. */
export async function readSheets(file: File): Promise<[Sheet, ...Sheet[]]> {
  if (file.size > limits.guestListBytes) {
    throw new UnreadableFileError(
      `A guest list can be at most ${limits.guestListBytes / 2 ** 20}MB.`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const sheets = /\.xls[xm]$/i.test(file.name)
    ? await (await import('./read-workbook')).readWorkbook(bytes)
    : [{ name: file.name, rows: readCsv(bytes) }];

  const rank = ({ rows }: Sheet): number => (findHeader(rows) ? 0 : 1);
  const [first, ...others] = sheets
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => rank(a) - rank(b));
  if (!first) throw new UnreadableFileError('This file is empty.');
  return [first, ...others];
}
