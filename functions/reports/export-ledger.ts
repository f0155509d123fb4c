import type { LedgerLine } from '#shared/contracts/ledger-line';
import { localDate, localTime } from '#shared/local-time';
import { cardCountsOf } from '../fold/projections/books';
import type { Entry } from '../store/entities/entries';
import type { StoredJob } from '../store/entities/jobs';
import { rulesSlot } from '../store/entities/settings';
import { read } from '../store/table';
import { moneyCell } from './csv';
import { writeJobFile } from './job-file';
import { siftLedger } from './search-ledger';
import { toTransactions } from './transactions';

const ENTRIES_PER_LOOK_UP = 500;

/** Each is signed as the producer sees it, so that a column adds up to the reports' figure. */
const moneyColumns: Record<string, (entry: Entry) => number | undefined> = {
  Money: (entry) => (entry.clearing ? 0 - (entry.amountCents ?? 0) : entry.amountCents),
  'Card Payment': (entry) => cardCountsOf(entry).paidCents,
  'Refund or Chargeback': ({ kind, amountCents }) =>
    kind === 'reversal' ? amountCents : undefined,
  'Estimated Card Fee': (entry) => 0 - (cardCountsOf(entry).cardFeeCents ?? 0),
  'Covered Fee': ({ coveredFeeCents }) => coveredFeeCents,
  'Paid to Guest': ({ clearing, amountCents = 0 }) => clearing && 0 - amountCents,
};

const header = (currency: string): string[] => [
  'Transaction ID',
  'User ID',
  'Username',
  'User Stars',
  'Transaction Type',
  'Amount',
  'Receiver/Guest',
  'Details',
  'Date',
  'Metadata',
  'Local Time',
  'Kind',
  ...Object.keys(moneyColumns).map((title) => `${title} ${currency.toUpperCase()}`),
  'Stars Given',
  'Show ID',
  'Order ID',
];

function toRow(
  { id, user, type, amount, metadata, details, timestamp }: LedgerLine,
  entry: Entry,
  timeZone: string,
): unknown[] {
  return [
    id,
    user.clerkId,
    user.username,
    user.stars,
    type,
    amount,
    metadata.guestName,
    details,
    timestamp,
    metadata,
    localTime(timestamp, timeZone),
    entry.kind,
    ...Object.values(moneyColumns).map((centsOf) =>
      moneyCell(centsOf(entry) || undefined, entry.currency),
    ),
    entry.earning?.stars,
    entry.showId,
    entry.orderId,
  ];
}

/** Streams the matching entries to a CSV file in S3, and returns how many there were. */
export async function exportLedger(
  { id, search, filters, startedAt }: StoredJob,
  onProgress: (entries: number) => Promise<void>,
): Promise<number> {
  const { timeZone, currency } = await read(rulesSlot());
  const users = new Map();
  async function* rowsOf(entries: Entry[]): AsyncGenerator<unknown[]> {
    const lines = await toTransactions(entries, users);
    for (const [index, entry] of entries.entries())
      if (lines[index]) yield toRow(lines[index], entry, timeZone);
  }

  async function* rows(): AsyncGenerator<unknown[]> {
    let walked = 0;
    let entries: Entry[] = [];
    for await (const { entry, matches } of siftLedger({ ...filters, search })) {
      await onProgress(++walked);
      if (!matches || entries.push(entry) < ENTRIES_PER_LOOK_UP) continue;
      yield* rowsOf(entries);
      entries = [];
    }
    yield* rowsOf(entries);
  }

  const fileName = `star-transactions-${localDate(startedAt, timeZone)}.csv`;
  return writeJobFile(id, fileName, header(currency), rows());
}
