/** A row with something in it. `line` is its number as the spreadsheet or editor shows it. */
export interface Row {
  line: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

/** A file that gives no guests as it stands. The message says what to change. */
export class UnreadableFileError extends Error {}

export function countFilled(cells: string[]): number {
  return cells.filter((cell) => cell.trim()).length;
}

/** The start of a row, by which a producer can tell which one is meant. */
export function excerptOf({ cells }: Row): string {
  const text = cells.filter((cell) => cell.trim()).join(', ');
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
