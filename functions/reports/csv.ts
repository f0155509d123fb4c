import type { Options } from 'csv-stringify';

/** A number that a spreadsheet should read as one, written with these decimals. */
export class Decimal {
  constructor(readonly text: string) {}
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
