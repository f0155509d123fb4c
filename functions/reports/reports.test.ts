import { parse } from 'csv-parse/sync';
import { give, times } from '../../test/books';
import { useApp } from '../../test/use-app';
import { book } from '../store/ledger-writes';
import { commit } from '../store/transaction';

const app = useApp();
let guest, viewer, owner;
const page = (query) => owner.api('GET /api/stars/admin/transactions', { query });

beforeEach(async () => {
  [guest, viewer, owner] = [
    await app.hostingGuest('Ada'),
    await app.as('viewer', { name: 'Zoë', stars: 1000 }),
    await app.owner(),
  ];
});
afterEach(() => jest.restoreAllMocks());

async function exportFile(search) {
  const { id } = (
    await owner.api('POST /api/stars/admin/transactions/export', { body: { search } })
  ).job;
  await app.idle();
  const { job } = await owner.api('GET /api/admin/jobs/{id}', { params: { id } });
  const response = await fetch(job.url);
  return { job, response, text: Buffer.from(await response.arrayBuffer()).toString() };
}

test('pages run newest first with a true total, before the fold and after it', async () => {
  await app.idle();
  await app.host.stream.pause();
  for (let stars = 1; stars <= 11; stars++) await give(viewer, guest, stars);
  const pages = async () =>
    (await times(4, (index) => page({ page: index + 1, limit: 5 }))).map(
      ({ transactions, pagination }) => [
        transactions.map(({ amount }) => amount),
        pagination.total,
      ],
    );
  const expected = [
    [[-11, -10, -9, -8, -7], 12],
    [[-6, -5, -4, -3, -2], 12],
    [[-1, 1000], 12],
    [[], 12],
  ];

  expect(await pages()).toEqual(expected);
  app.host.stream.resume();
  await app.idle();
  expect(await pages()).toEqual(expected);
});

test('a search matches names, emails, guests, messages and types, whatever the case or accents', async () => {
  await give(viewer, guest, 5, { message: '100% (great)' });
  await app.tip(guest.id, { name: 'Bob' });
  const totals = {};
  for (const search of [' ZOE ', viewer.email, 'ada', '0% (gr', 'purchase', '.*'])
    totals[search] = (await page({ search })).pagination.total;
  expect(Object.values(totals)).toEqual([2, 2, 2, 1, 1, 0]);
});

test('a search that runs out of time resumes to the same page and total', async () => {
  for (let stars = 1; stars <= 7; stars++) await give(viewer, guest, stars);
  await app.idle();
  // The clock leaps at every look, so each call gets through one entry.
  let time = Date.now();
  const { searchLedger } = await import('./search-ledger');
  jest.spyOn(Date, 'now').mockImplementation(() => (time += 7_000));
  const seen = [];
  let walk = {};
  let calls = 0;
  do
    walk = await searchLedger(
      { search: 'ada', resume: walk.resume },
      ({ amount }, index) => void seen.push([index, amount]),
    );
  while (walk.resume && ++calls < 20);
  jest.restoreAllMocks();

  expect(seen).toEqual([7, 6, 5, 4, 3, 2, 1].map((stars, index) => [index, -stars]));
  expect([walk.matched, calls]).toEqual([7, 8]);
  expect(
    (await owner.attempt('GET /api/stars/admin/transactions', { query: { resume: 'junk' } }))
      .status,
  ).toBe(400);
});

test('in the export, formulas are inert, accents whole and amounts numbers', async () => {
  await give(viewer, guest, 50, { message: '=1+1' });
  await app.tip(guest.id, { name: '@SUM(A1);=2+2', message: 'line one\n"two", three' });
  await owner.api('POST /api/admin/users/{id}/adjust-stars', {
    params: viewer,
    body: { amount: -50, reason: '=1+1' },
  });
  const { job, response, text } = await exportFile('');
  const [header, adjustment, tip, , gift] = parse(text, { bom: true });

  expect(job).toMatchObject({ status: 'done', rows: 5, progress: 5, total: 5 });
  expect(response.headers.get('content-disposition')).toMatch(
    /star-transactions-\d{4}-\d\d-\d\d\.csv/,
  );
  expect(text.startsWith('\uFEFF')).toBe(true);
  expect(header.join()).toBe(
    'Transaction ID,User ID,Username,User Stars,Transaction Type,Amount,Receiver/Guest,Details,Date,Metadata,Local Time,' +
      'Kind,Money USD,Card Payment USD,Refund or Chargeback USD,Estimated Card Fee USD,Covered Fee USD,Paid to Guest USD,' +
      'Stars Given,Show ID,Order ID',
  );
  expect(adjustment.slice(1, 8)).toEqual([
    viewer.id,
    'Zoë',
    '900',
    'ADJUSTMENT',
    '-50',
    '',
    "'=1+1",
  ]);
  expect([tip[2], tip[7]]).toEqual([
    "'@SUM(A1);=2+2",
    'Sent 500 stars to Ada: line one\n"two", three',
  ]);
  expect(JSON.parse(gift[9])).toMatchObject({ message: '=1+1', guestName: 'Ada' });
  expect((await exportFile('no such thing')).job.rows).toBe(0);
});

test("an export past Lambda's 6 MB is complete, as a file and as JSON", async () => {
  await app.host.stream.pause();
  const entry = {
    account: 'order:bulk',
    kind: 'gift',
    amount: -1,
    holder: 'Bulk',
    note: {
      name: 'Bulk',
      message: 'x'.repeat(15_000),
      anonymous: false,
      typedName: false,
      senderId: 'bulk',
    },
  };
  for (let group = 0; group < 5; group++) {
    const entries = Array.from({ length: 50 }, (_, index) => ({
      ...entry,
      id: `e${group}-${index}`,
      at: new Date().toISOString(),
    }));
    await commit(book(entries));
  }
  const { text } = await exportFile('bulk');
  expect(text.length).toBeGreaterThan(7_000_000);
  expect(new Set(text.match(/^e\d-\d+/gm)).size).toBe(250);

  const ids = [];
  let reply = {};
  do {
    reply = await owner.api('GET /api/stars/admin/transactions/export', {
      query: { search: 'bulk', resume: reply.resume },
    });
    ids.push(...reply.transactions.map(({ id }) => id));
  } while (reply.resume);
  expect([ids.length, new Set(ids).size]).toEqual([250, 250]);
});

test("a show's report adds up, and keeps a refund that comes after the show", async () => {
  const grace = await app.hostingGuest({ name: '=Grace', sharePercent: 50 });
  await app.buyStars(viewer, { packageId: 'cheer' });
  await give(viewer, guest, 200);
  await give(viewer, grace, 100, { anonymous: true });
  const { orderId } = await app.tip(grace.id, { amountCents: 1000, name: 'Bob' });
  const { show } = await owner.api('POST /api/shows/end');
  await app.host.stripe.refund(orderId, 400);
  await app.buyStars(viewer, { packageId: 'cheer' });
  await owner.api('POST /api/guests/{id}/clear-stars', { params: guest });
  await app.idle();

  const { report } = await owner.api('GET /api/admin/shows/{id}/report', { params: show });
  expect(report.totals).toEqual({
    gifts: 3,
    stars: 900,
    showOwnStars: 0,
    outside: { tips: 0, stars: 0, valueCents: 0 },
    coveredFeeCents: 0,
    anonymityFeeStars: 100,
    payments: 2,
    paidCents: 1549,
    reversedCents: 400,
    estimatedCardFeeCents: 105,
    netCents: 1044,
    guestCents: 550,
  });
  expect(report).toMatchObject({
    guests: [
      { name: '=Grace', stars: 700, earnedCents: 350, owedCents: 350 },
      { name: 'Ada', earnedCents: 200, owedCents: 0 },
    ],
    topSupporters: [
      { name: 'Bob', stars: 600 },
      { name: 'Zoë', stars: 200 },
    ],
    liability: { stars: 1600, cents: 1600 },
  });
  expect(report.timeline.reduce((sum, { paidCents }) => sum + paidCents, 0)).toBe(1549);
  expect(await owner.api('GET /api/admin/shows')).toMatchObject({
    shows: [{ guestNames: ['Ada', '=Grace'] }],
    allTime: { paidCents: 2098, reversedCents: 400, paidOutCents: 200 },
  });

  const { csv } = await owner.api('GET /api/admin/shows/{id}/report/export', { params: show });
  expect(csv).toContain('Total,Refunds and chargebacks,,,-4.00,,,\r\n');
  expect(csv).toContain("Guest,'=Grace,2,700,3.50,50,3.50,\r\n");
});

test("a viewer's history holds their own entries alone, and names no admin", async () => {
  await give(await app.as('viewer', { stars: 5 }), guest, 5);
  await give(viewer, guest, 7);
  const { transactions, pagination } = await viewer.api('GET /api/users/me/transactions');

  expect([transactions.map(({ amount }) => amount), pagination.total]).toEqual([[-7, 1000], 2]);
  expect(JSON.stringify(transactions)).not.toContain(owner.name);
});
