import { limits } from '#shared/limits';
import { localTime } from '#shared/local-time';
import { moneyCell } from '../reports/csv';
import { writeJobFile } from '../reports/job-file';
import type { StoredJob } from '../store/entities/jobs';
import { walkMovements } from './movements';
import { boundsOf, type Period } from './period';
import { readGuestTotals } from './read-books';
import { reconcile } from './reconcile';

/** The work of a job that leaves a CSV file. */
type BooksJob = (work: {
  jobId: string;
  period: Period;
  currency: string;
  onProgress: (lines: number) => Promise<void>;
}) => Promise<Pick<StoredJob, 'rows' | 'reconciliation'>>;

const fileName = (what: string, { from, to }: Period): string => `${what}-${from}-to-${to}.csv`;

const journal: BooksJob = async ({ jobId, period, currency, onProgress }) => {
  const code = currency.toUpperCase();
  const money = (cents?: number) => moneyCell(cents, currency);
  const header = [
    'Date',
    'Local Time',
    'Kind',
    'Description',
    `Amount ${code}`,
    `Covered Fee ${code}`,
    `Outside ${code}`,
    'Estimate',
    'Stripe ID',
    'Stripe Payment',
    'Order ID',
    'Guest',
    'Reference',
    'Entry ID',
    'UTC Time',
  ];

  async function* rows(): AsyncGenerator<unknown[]> {
    const { start, end } = boundsOf(period);
    for await (const each of walkMovements(start, end, onProgress)) {
      const isOutside = each.kind === 'outside tip';
      yield [
        ...localTime(each.at, period.timeZone).split(' '),
        each.kind,
        each.description,
        money(isOutside ? undefined : each.cents),
        money(each.coveredFeeCents),
        money(isOutside ? each.cents : undefined),
        each.estimated ? 'yes' : undefined,
        each.stripeId,
        each.paymentIntentId,
        each.orderId,
        each.guestName,
        each.reference,
        each.entryId,
        each.at,
      ];
    }
  }
  return { rows: await writeJobFile(jobId, fileName('journal', period), header, rows()) };
};

const guestTotals: BooksJob = async ({ jobId, period, currency }) => {
  const all = { page: 1, limit: Number.MAX_SAFE_INTEGER };
  const { guests = [] } = (await readGuestTotals(period, all, Infinity)) ?? {};
  const columns = [
    ['Owed at Start', 'openingCents'],
    ['Earned', 'earnedCents'],
    ['Paid', 'paidCents'],
    ['Of Which Through Stripe', 'transferredCents'],
    ['Written Off', 'writtenOffCents'],
    ['Owed at End', 'closingCents'],
  ] as const;
  const titles = columns.map(([title]) => `${title} ${currency.toUpperCase()}`);
  const rows = guests.map((guest) => [
    guest.name,
    guest.email,
    guest.stars,
    ...columns.map(([, name]) => moneyCell(guest[name], currency)),
    guest.id,
  ]);
  const header = ['Guest', 'Email', 'Stars', ...titles, 'Guest ID'];
  return { rows: await writeJobFile(jobId, fileName('guests', period), header, rows) };
};

const reconciliation: BooksJob = async ({ jobId, period, currency, onProgress }) => {
  const { differences, ...sums } = await reconcile(period, currency, onProgress);
  const titles = ['Stripe', 'Books', 'Difference'].map(
    (title) => `${title} ${currency.toUpperCase()}`,
  );
  const rows = differences.map(
    ({ at, kind, message, stripeCents, booksCents, stripeId, orderId }) => [
      localTime(at, period.timeZone),
      kind,
      message,
      ...[stripeCents, booksCents, stripeCents - booksCents].map((cents) =>
        moneyCell(cents, currency),
      ),
      stripeId,
      orderId,
    ],
  );
  const header = ['Local Time', 'Kind', 'Explanation', ...titles, 'Stripe ID', 'Order ID'];
  return {
    rows: await writeJobFile(jobId, fileName('stripe-differences', period), header, rows),
    reconciliation: { ...sums, differences: differences.slice(0, limits.differencesShown) },
  };
};

export const booksJobs = { journal, 'guest-totals': guestTotals, reconciliation };
