import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { cleanLine } from '#shared/text';
import { readShare } from '../../../ui/forms/number-ranges';
import { emailProblem, imageUrlProblem, nameProblem } from '../../../ui/forms/field-problems';
import { columnOf, headerScore, type Column } from './columns';
import { readTable, UnreadableFileError, type Row } from './read-table';

export interface ListedGuest {
  name: string;
  email?: string;
  avatarUrl?: string;
  sharePercent: number;
}

export interface GuestList {
  guests: ListedGuest[];
  /** One sentence for each row that was left out, naming its line. */
  problems: string[];
  ignoredHeadings: string[];
}

/** A sheet's total row, or a rule drawn with punctuation. */
const NOT_A_NAME = /^(grand |sub)?totals?:?$|^[\p{P}`=~+|\s]+$/iu;

type Columns = (Column | undefined)[];

function readColumns({ cells, line }: Row): Columns {
  const columns = cells.map(columnOf);
  const repeat = columns.findIndex((column, index) => column && columns.indexOf(column) < index);
  if (repeat >= 0) {
    const first = cells[columns.indexOf(columns[repeat])];
    throw new UnreadableFileError(
      `Line ${line}: the columns "${first}" and "${cells[repeat]}" mean the same. Remove or rename one.`,
    );
  }
  return columns;
}

/** The guest in a row, or the sentence that says what is wrong with it. */
function readGuest(cells: string[], columns: Columns): ListedGuest | string {
  if (cells.slice(columns.length).some((cell) => cell.trim())) {
    return 'There are more values than headings. Put quotation marks around a value that holds a comma.';
  }
  const valueOf = (column: Column): string => cleanLine(cells[columns.indexOf(column)] ?? '');
  const name = valueOf('name') || cleanLine(`${valueOf('firstName')} ${valueOf('lastName')}`);
  const email = valueOf('email').toLowerCase();
  const avatarUrl = valueOf('avatarUrl');
  const share = readShare(valueOf('share'), 100);
  const problem =
    nameProblem('Guest name', name) ?? emailProblem(email) ?? imageUrlProblem(avatarUrl);
  if (problem) return problem;
  if (NOT_A_NAME.test(name)) return `"${name}" does not look like a guest's name.`;
  if (share.error !== undefined) return share.error;
  return {
    name,
    email: email || undefined,
    avatarUrl: avatarUrl || undefined,
    sharePercent: share.value,
  };
}

/** Reads a CSV guest list as spreadsheets save it. Throws `UnreadableFileError`. */
export function readGuestList(bytes: ArrayBuffer | Uint8Array): GuestList {
  const { header, rows } = readTable(bytes);
  const columns = readColumns(header);
  if (rows.length === 0) {
    throw new UnreadableFileError(`No guests stand under the header on line ${header.line}.`);
  }
  if (rows.length > limits.guests) {
    throw new UnreadableFileError(
      `This file has ${formatCount(rows.length)} rows. At most ${formatCount(limits.guests)} guests can be kept.`,
    );
  }

  const list: GuestList = {
    guests: [],
    problems: [],
    ignoredHeadings: header.cells.filter((cell, index) => cell.trim() && !columns[index]),
  };
  for (const { cells, line } of rows) {
    const repeatsHeader = headerScore(cells) === headerScore(header.cells);
    if (repeatsHeader) continue;
    const guest = readGuest(cells, columns);
    if (typeof guest === 'string') list.problems.push(`Line ${line}: ${guest}`);
    else list.guests.push(guest);
  }
  return list;
}
