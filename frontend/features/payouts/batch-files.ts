import { stringify } from 'csv-stringify/browser/esm/sync';
import { centsPerUnit, decimalsOf } from '#shared/minor-units';

export interface Payment {
  id: string;
  name: string;
  email: string;
  amountCents: number;
}

type Row = (payment: Payment, amount: string, currency: string, reference: string) => string[];

interface Format {
  rowsPerFile: number;
  header?: string[];
  row: Row;
}

/** These files are often opened in a spreadsheet first, where such a start would make a formula. */
const inert = (text: string): string => text.replace(/^[\s=+\-@]+/, '');

const formats = {
  // https://developer.paypal.com/docs/payouts/standard/payouts-web/
  PayPal: {
    rowsPerFile: 5_000,
    row: ({ id, email }, amount, currency, reference) => [
      email,
      amount,
      currency,
      id,
      reference,
      'PAYPAL',
    ],
  },
  // "Send by email": https://wise.com/help/articles/2663302/how-do-i-fill-in-my-batch-template
  Wise: {
    rowsPerFile: 1_000,
    header: [
      ...['name', 'recipientEmail', 'paymentReference', 'receiverType'],
      ...['amountCurrency', 'amount', 'sourceCurrency', 'targetCurrency', 'type'],
    ],
    // With `target`, the guest gets the whole amount and the show pays Wise's fee.
    row: ({ name, email }, amount, currency, reference) => [
      ...[inert(name), email, reference, 'PERSON'],
      ...['target', amount, currency, currency, 'EMAIL'],
    ],
  },
} satisfies Record<string, Format>;

export type Service = keyof typeof formats;

/** The files to upload: one, unless there are more payments than the service takes in one. */
export function batchFiles(
  service: Service,
  payments: Payment[],
  { currency, reference }: { currency: string; reference: string },
): string[] {
  const { rowsPerFile, header, row }: Format = formats[service];
  const rows = payments.map((payment) => {
    const amount = (payment.amountCents / centsPerUnit(currency)).toFixed(decimalsOf(currency));
    return row(payment, amount, currency.toUpperCase(), inert(reference));
  });
  return Array.from({ length: Math.ceil(rows.length / rowsPerFile) }, (_, file) => {
    const own = rows.slice(file * rowsPerFile, (file + 1) * rowsPerFile);
    return stringify(header ? [header, ...own] : own, { record_delimiter: 'windows' });
  });
}
