import { cleanLine, searchForm } from '#shared/text';
import { emailProblem, imageUrlProblem, nameProblem } from '../../../ui/forms/field-problems';
import { readShare } from '../../../ui/forms/number-ranges';
import type { Column, Mapping } from './columns';

export interface ListedGuest {
  name: string;
  email?: string;
  avatarUrl?: string;
  sharePercent: number;
  /** Another guest in the list has this name, so the name alone does not say who this is. */
  hasNamesake?: boolean;
}

/** A sheet's total row, or a rule drawn with punctuation. */
const NOT_A_NAME = /^(grand |sub)?totals?:?$|^[\p{P}`=~+|\s]+$/iu;

/** Some lists give the whole name, and one half again for sorting: "Anna Rossi", "Rossi". */
function joinName(first: string, middle: string, last: string): string {
  if (last && searchForm(first).endsWith(` ${searchForm(last)}`)) return first;
  if (first && searchForm(last).startsWith(`${searchForm(first)} `)) return last;
  return cleanLine(`${first} ${middle} ${last}`);
}

/** The guest in a row, or the sentence that says what is wrong with it. */
export function readGuest(cells: string[], { header, columns }: Mapping): ListedGuest | string {
  if (header && cells.slice(header.cells.length).some((cell) => cell.trim())) {
    return 'There are more values than headings. Put quotation marks around a value that holds a comma.';
  }
  const valueOf = (column: Column): string =>
    cleanLine(cells.find((cell, index) => columns[index] === column && cell.trim()) ?? '');
  const name =
    valueOf('name') || joinName(valueOf('firstName'), valueOf('middleName'), valueOf('lastName'));
  // Google Contacts joins the addresses that share a label with " ::: ".
  const [email = ''] = valueOf('email').toLowerCase().split(' ::: ');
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
