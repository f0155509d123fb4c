import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { searchForm } from '#shared/text';
import type { Mapping } from './columns';
import { readGuest, type ListedGuest } from './read-guest';
import { excerptOf, UnreadableFileError, type Row } from './table';

/** Every row but the header is in exactly one of the first three lists. */
export interface GuestList {
  guests: ListedGuest[];
  /** One sentence for each row that has to be mended, naming its line. */
  problems: string[];
  /** The same for rows that are no guests: titles, and the header said again. */
  passedOver: string[];
  ignoredHeadings: string[];
}

function assertReadable(rows: Row[], { header, columns }: Mapping): void {
  if (!columns.includes('name') && !columns.includes('firstName')) {
    throw new UnreadableFileError('No column is headed "Name". Choose the one that holds names.');
  }
  // Of several emails, the first that is filled in counts.
  const repeat = columns.findIndex(
    (column, index) => column && column !== 'email' && columns.indexOf(column) < index,
  );
  if (header && repeat >= 0) {
    const first = header.cells[columns.indexOf(columns[repeat])];
    throw new UnreadableFileError(
      `Line ${header.line}: the columns "${first}" and "${header.cells[repeat]}" mean the same. Choose the one to import.`,
    );
  }
  const count = rows.filter(({ line }) => line > (header?.line ?? 0)).length;
  if (count === 0) {
    throw new UnreadableFileError(`No guests stand under the header on line ${header?.line}.`);
  }
  if (count > limits.guests) {
    throw new UnreadableFileError(
      `This file has ${formatCount(count)} rows. At most ${formatCount(limits.guests)} guests can be kept.`,
    );
  }
}

/** Why a row may or may not be the person on an earlier line. Importing it would add nobody. */
function doubtAbout(guest: ListedGuest, twin: ListedGuest, twinLine: number): string | undefined {
  if (!guest.email) {
    return `"${guest.name}" is on line ${twinLine} too. If they are two people, give one an email.`;
  }
  if (searchForm(guest.name) !== searchForm(twin.name)) {
    return `"${guest.name}" has the email of "${twin.name}" on line ${twinLine}. Change or remove one.`;
  }
}

function markNamesakes(guests: ListedGuest[]): ListedGuest[] {
  const emailsByName = new Map<string, Set<string | undefined>>();
  for (const { name, email } of guests) {
    emailsByName.set(searchForm(name), new Set(emailsByName.get(searchForm(name))).add(email));
  }
  return guests.map((guest) =>
    emailsByName.get(searchForm(guest.name))?.size === 1 ? guest : { ...guest, hasNamesake: true },
  );
}

const wordsOf = ({ cells }: Row): string => searchForm(cells.join(' '));

/** Throws `UnreadableFileError` if this mapping can give no guests. */
export function readGuestList(rows: Row[], mapping: Mapping): GuestList {
  assertReadable(rows, mapping);
  const { header, columns } = mapping;
  const guests: ListedGuest[] = [];
  const problems: string[] = [];
  const passedOver: string[] = [];
  const people = new Map<string, [guest: ListedGuest, line: number]>();

  function take({ cells, line }: Row): string | undefined {
    const guest = readGuest(cells, mapping);
    if (typeof guest === 'string') return guest;
    const person = guest.email ?? searchForm(guest.name);
    const twin = people.get(person);
    const doubt = twin && doubtAbout(guest, ...twin);
    if (doubt) return doubt;
    people.set(person, twin ?? [guest, line]);
    guests.push(guest);
  }

  for (const row of rows.filter((each) => each !== header)) {
    if (header && row.line < header.line) {
      passedOver.push(`Line ${row.line} is above the header: "${excerptOf(row)}"`);
    } else if (header && wordsOf(row) === wordsOf(header)) {
      passedOver.push(`Line ${row.line} repeats the header.`);
    } else {
      const problem = take(row);
      if (problem) problems.push(`Line ${row.line}: ${problem}`);
    }
  }
  const ignoredHeadings = header?.cells.filter((cell, at) => cell.trim() && !columns[at]) ?? [];
  return { guests: markNamesakes(guests), problems, passedOver, ignoredHeadings };
}
