import { runMigrations } from '#functions/migrations/run';
import { auditProblems, ledgerOf } from '../books';
import { booksFor, booksJob, columnCents } from '../ledger-reading';
import { useApp } from '../use-app';
import { releases, restoreRelease } from './released';

const app = useApp();
afterEach(() => jest.useRealTimers());

const always = ['2000-01-01', '2999-12-31'];

describe.each(releases)('the ledger that %s stored', (release) => {
  beforeEach(() => restoreRelease(app, release));

  test("gives books that agree with its lists, and gets Stripe's fees from the sweep", async () => {
    const before = await booksFor(app, ...always);
    expect(before.payments).toBeGreaterThan(0);
    expect(before.stillEstimatedPayments).toBe(before.payments);

    await app.sweep();
    const owner = await app.owner();
    const books = await booksFor(app, ...always);
    const lines = (await ledgerOf(app)).map(({ metadata }) => metadata);
    const sum = (all, name) => all.reduce((total, each) => total + Math.max(0, each[name]), 0);
    const centsOf = (kind) =>
      lines
        .filter((line) => line.kind === kind)
        .reduce((total, line) => total + line.amountCents, 0);
    const { due, debts } = await owner.api('GET /api/admin/payouts');
    const { users } = await owner.api('GET /api/admin/users', { query: { limit: 100 } });
    expect(books).toMatchObject({
      paidCents: centsOf('purchase'),
      reversedCents: -centsOf('reversal'),
      paidOutCents: centsOf('payout'),
      stillEstimatedPayments: 0,
      closing: {
        owedCents: sum(due, 'amountCents'),
        unspentStars: sum(users, 'stars'),
        debtStars: debts.reduce((total, { balance }) => total - balance, 0),
      },
    });

    const { rows } = await booksJob(app, 'journal', ...always);
    expect(columnCents(rows, 'Amount USD')).toBe(books.closing.heldCents);
    const { job } = await booksJob(app, 'reconciliation', ...always);
    expect(job.reconciliation).toMatchObject({ differences: [], stripeCents: books.netCents });
    expect(await auditProblems(app)).toEqual([]);
  });

  test('is found whole by show, guest and order', async () => {
    await runMigrations();
    const owner = await app.owner();
    const lines = await ledgerOf(app);
    for (const name of ['showId', 'guestId', 'orderId']) {
      for (const id of new Set(lines.flatMap(({ metadata }) => metadata[name] ?? []))) {
        const found = await owner.api('GET /api/stars/admin/transactions/export', {
          query: { [name]: id },
        });
        expect(found.transactions).toEqual(lines.filter(({ metadata }) => metadata[name] === id));
      }
    }
  });
});
