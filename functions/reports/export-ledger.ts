import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Upload } from '@aws-sdk/lib-storage';
import { stringify } from 'csv-stringify';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { localDate, localTime } from '#shared/local-time';
import { config } from '../base/config';
import { s3 } from '../services/bucket';
import { walkLedger, type Entry } from '../store/entities/entries';
import { exportKey, type StoredJob } from '../store/entities/jobs';
import { rulesSlot } from '../store/entities/settings';
import { read } from '../store/table';
import { spreadsheetCsv } from './csv';
import { entryMatcher } from './search-ledger';
import { toTransactions } from './transactions';

const ENTRIES_PER_LOOK_UP = 500;

const header = [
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
];

function toRow(
  { id, user, type, amount, metadata, details, timestamp }: LedgerLine,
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
  ];
}

/** Streams the matching entries to a CSV file in S3, and returns how many there were. */
export async function exportLedger(
  job: StoredJob,
  onProgress: (entries: number) => Promise<void>,
): Promise<number> {
  const matches = await entryMatcher(job.search);
  const { timeZone } = await read(rulesSlot());
  const users = new Map();
  const rowsOf = async (entries: Entry[]): Promise<unknown[][]> =>
    (await toTransactions(entries, users)).map((each) => toRow(each, timeZone));
  let rows = 0;

  async function* lines(): AsyncGenerator<unknown[]> {
    yield header;
    let walked = 0;
    let entries: Entry[] = [];
    for await (const entry of walkLedger()) {
      await onProgress(++walked);
      if (!matches(entry)) continue;
      rows++;
      if (entries.push(entry) < ENTRIES_PER_LOOK_UP) continue;
      yield* await rowsOf(entries);
      entries = [];
    }
    yield* await rowsOf(entries);
  }

  const Body = new PassThrough();
  const upload = new Upload({
    client: s3(),
    queueSize: 1,
    params: {
      Bucket: config.mediaBucket(),
      Key: exportKey(job.id),
      Body,
      ContentType: 'text/csv; charset=utf-8',
      ContentDisposition: `attachment; filename="star-transactions-${localDate(job.startedAt, timeZone)}.csv"`,
    },
  });
  await Promise.all([pipeline(lines, stringify(spreadsheetCsv), Body), upload.done()]);
  return rows;
}
