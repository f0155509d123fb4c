import type { Options } from 'csv-stringify';
import { centsPerUnit, decimalsOf } from '#shared/minor-units';

/** A number that a spreadsheet should read as one, written with these decimals. */
class Decimal {
  constructor(readonly text: string) {}
}

/** Minor units as a number of whole ones, such as 12.50. Undefined leaves the cell empty. */
export function moneyCell(cents: number | undefined, currency: string): Decimal | undefined {
  if (cents === undefined) return undefined;
  return new Decimal((cents / centsPerUnit(currency)).toFixed(decimalsOf(currency)));
}

const asNumber = (value: string): { value: string; escape_formulas: false } => ({
  value,
  escape_formulas: false,
});

/**
 * For spreadsheets: a byte-order mark keeps accents whole, text that looks like a formula is made
 * inert, and a negative number stays a number.
 */
export const spreadsheetCsv: Options = {
  bom: true,
  record_delimiter: 'windows',
  escape_formulas: true,
  // Spreadsheets in many countries split on semicolons, which would start a new cell inside a text.
  quoted_match: /[;\t\n]/,
  cast: {
    number: (value) => asNumber(String(value)),
    object: (value) => (value instanceof Decimal ? asNumber(value.text) : JSON.stringify(value)),
  },
};
