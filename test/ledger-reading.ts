import { parse } from 'csv-parse/sync';
import type { App, Person } from './app';

const TIMERS = [
  'hrtime',
  'nextTick',
  'performance',
  'queueMicrotask',
  'setImmediate',
  'clearImmediate',
  'setInterval',
  'clearInterval',
  'setTimeout',
  'clearTimeout',
] as const;

/** Moves the calendar of the host and its stand-ins. Undo it with `jest.useRealTimers`. */
export function setCalendar(time: string | number): void {
  jest.useFakeTimers({ now: new Date(time), advanceTimers: 1, doNotFake: [...TIMERS] });
}

/** Moves the calendar, and signs the owner in anew. */
export async function travelTo(app: App, time: string | number): Promise<Person> {
  await app.idle();
  setCalendar(time);
  Object.assign(app, { firstOwner: undefined });
  return app.owner();
}

/** Waits for a job, and reads its file as rows by column name. */
export async function finished(app: App, started: Promise<{ job: { id: string } }>) {
  const params = { id: (await started).job.id };
  await app.idle();
  const { job } = await (await app.owner()).api('GET /api/admin/jobs/{id}', { params });
  const text = job.url ? await (await fetch(job.url)).text() : '';
  return { job, rows: parse(text, { columns: true, bom: true }) };
}

export function columnCents(rows: Record<string, string>[], name: string): number {
  return rows.reduce((sum, row) => sum + Math.round(Number(row[name]) * 100), 0);
}

/** The books of some days, which must tie out. */
export async function booksFor(app: App, from: string, to = from) {
  await app.idle();
  const { books } = await (await app.owner()).api('GET /api/admin/books', { query: { from, to } });
  const { opening, closing, walletStars } = books;
  const change = (name) => closing[name] - opening[name];
  const netCents =
    books.paidCents - books.reversedCents - books.cardFeeCents - books.disputeFeeCents;
  expect([
    books.netCents,
    change('heldCents'),
    change('owedCents') - change('overpaidCents'),
    change('unspentStars') - change('debtStars'),
    books.producerCents,
  ]).toEqual([
    netCents,
    netCents + books.outsideCents - books.paidOutCents,
    books.guestEarnedCents - books.paidOutCents - books.writtenOffCents,
    walletStars.bought + walletStars.reversed + walletStars.adjusted + walletStars.given,
    netCents +
      books.outsideCents +
      books.writtenOffCents -
      books.guestEarnedCents -
      change('unspentCents'),
  ]);
  return books;
}

export async function booksJob(app: App, kind: string, from: string, to = from) {
  const body = { kind, from, to };
  // The S3 client sets its clock by the Date header, which Node takes from the real calendar.
  const travelledTo = Date.now();
  const owner = await travelTo(app, jest.getRealSystemTime());
  const result = await finished(app, owner.api('POST /api/admin/books/jobs', { body }));
  await travelTo(app, travelledTo);
  return result;
}
