import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile, { type SheetData } from 'read-excel-file/universal';
import { limits } from '#shared/limits';
import { countFilled, UnreadableFileError, type Row, type Sheet } from './table';

/** The address of each cell that holds something. An empty one closes itself. */
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

function tooLarge(): UnreadableFileError {
  return new UnreadableFileError(
    'This workbook is too large to open here. Copy the guests into a new one, or save their sheet as "CSV UTF-8".',
  );
}

/** The reader fills in every cell from A1 to the farthest one, however empty the sheet is. */
function countSpannedCells(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters = '', line] of xml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    width = Math.max(width, column);
    height = Math.max(height, Number(line));
  }
  return width * height;
}

/** A workbook is a zip archive, so a small file can unpack to more than a browser tab holds. */
function assertWithinLimits(bytes: Uint8Array): void {
  let unpackedBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpackedBytes += originalSize;
      if (unpackedBytes > limits.workbookUnpackedBytes) throw tooLarge();
      return true;
    },
  });
  const spans = Object.values(parts).map((part) => countSpannedCells(strFromU8(part)));
  if (spans.reduce((sum, cells) => sum + cells, 0) > limits.workbookCells) throw tooLarge();
}

function rowsOf(data: SheetData): Row[] {
  // A cell that shows 70% holds 0.7, and one that shows 100% holds 1.
  const isPercent = (data[0] ?? []).map((_, column) =>
    data.every((row) => typeof row[column] !== 'number' || row[column] <= 1),
  );
  const textOf = (value: unknown, column: number): string =>
    typeof value === 'number' && isPercent[column]
      ? `${Number((value * 100).toFixed(6))}%`
      : String(value ?? '');
  return data
    .map((row, index) => ({ line: index + 1, cells: row.map(textOf) }))
    .filter(({ cells }) => countFilled(cells) > 0);
}

export async function readWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  try {
    assertWithinLimits(bytes);
    const sheets = await readXlsxFile(bytes);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
  } catch (error) {
    if (error instanceof UnreadableFileError) throw error;
    throw new UnreadableFileError(
      'This workbook is damaged or has a password. Open it, and save a copy as .xlsx with no password.',
    );
  }
}
