import { auditProblems, give, times } from '../../test/books';
import { columnCents, finished, travelTo } from '../../test/ledger-reading';
import { itemsRead } from '../../test/items-read';
import { useApp } from '../../test/use-app';
import { settle } from '../payments/settle';

const app = useApp();
afterEach(() => jest.useRealTimers());

async function list(query) {
  await app.idle();
  return (await app.owner()).api('GET /api/stars/admin/transactions', { query });
}
const kinds = async (query) =>
  (await list({ limit: 100, ...query })).transactions.map(({ metadata }) => metadata.kind);
const liveShowId = async () => (await app.visitor().api('GET /api/public/show')).show.id;
async function report(id) {
  await app.idle();
  return (await (await app.owner()).api('GET /api/admin/shows/{id}/report', { params: { id } }))
    .report;
}

test("a search finds a date, a guest's new name, and a name with either apostrophe", async () => {
  const owner = await travelTo(app, '2031-01-10T12:00Z');
  const guest = await app.hostingGuest('Ada');
  await app.tip(guest.id, { name: "Kit O'Hara" });
  await app.tip(guest.id, { name: 'Sam O’Hara' });
  await owner.api('PUT /api/guests/{id}', { params: { id: guest.id }, body: { name: 'Countess' } });

  const searches = [
    '2031-01-10',
    '2031-01',
    '2031-01-11',
    '2031-02-31',
    'countess',
    'O’Hara',
    "O'Hara",
  ];
  const totals = [];
  for (const search of searches) totals.push((await list({ search })).pagination.total);
  expect(totals).toEqual([4, 4, 0, 0, 2, 4, 4]);
});

test("filters find a show's and a guest's entries, however long after the show they came", async () => {
  let owner = await travelTo(app, '2031-01-10T12:00Z');
  const [ada, bo] = [await app.hostingGuest('Ada'), await app.hostingGuest('Bo')];
  const showId = await liveShowId();
  const viewer = await app.as('viewer');
  const pack = await app.buyStars(viewer);
  const { transaction: gift } = await give(viewer, ada, 10);
  await viewer.api('POST /api/stars/send', { body: { recipient: 'panel', stars: 10 } });
  const { orderId } = await app.tip(bo.id);
  await owner.api('POST /api/shows/end');

  await travelTo(app, '2031-02-10T12:00Z');
  await app.tip((await app.hostingGuest('Cy')).id);
  await app.host.stripe.refund(pack.orderId);
  owner = await travelTo(app, '2031-03-10T12:00Z');
  await owner.api('POST /api/admin/users/{id}/take-back', {
    params: { id: viewer.id },
    body: { giftIds: [gift.id] },
  });
  owner = await travelTo(app, '2031-04-10T12:00Z');
  await owner.api('POST /api/guests/{id}/clear-stars', { params: { id: ada.id } });

  expect(await kinds({ showId })).toEqual([
    'take-back',
    'reversal',
    'gift',
    'purchase',
    'gift',
    'gift',
    'purchase',
  ]);
  expect(await kinds({ guestId: ada.id })).toEqual(['payout', 'take-back', 'gift', 'gift']);
  expect(await kinds({ guestId: ada.id, from: '2031-02-01', to: '2031-03-10' })).toEqual([
    'take-back',
  ]);
  expect(await kinds({ showId, guestId: bo.id, search: 'Test Tipper' })).toEqual(['gift']);
  expect(await kinds({ orderId: pack.orderId })).toEqual(['reversal', 'purchase']);
  expect(await kinds({ search: orderId })).toEqual(['gift', 'purchase']);
  expect(await kinds({ kind: 'purchase', to: '2031-01-31' })).toEqual(['purchase', 'purchase']);
  expect([await kinds({ showId: 'none' }), await kinds({ orderId: 'none' })]).toEqual([[], []]);

  // What the fold has not reached is found too, and once.
  await app.host.stream.pause();
  await app.host.stripe.refund(orderId);
  await settle(orderId);
  const unfolded = await owner.api('GET /api/stars/admin/transactions', {
    query: { guestId: bo.id },
  });
  app.host.stream.resume();
  expect(unfolded.transactions.map(({ metadata }) => metadata.kind)).toEqual([
    'reversal',
    'gift',
    'gift',
  ]);
});

test('a search by date, guest, show or order reads no more among ten times the entries', async () => {
  const owner = await travelTo(app, '2031-01-10T12:00Z');
  const ada = await app.hostingGuest('Ada');
  const showId = await liveShowId();
  const [{ orderId }] = await times(3, () => app.tip(ada.id));
  await owner.api('POST /api/shows/end');
  await travelTo(app, '2031-02-10T12:00Z');
  const bo = await app.hostingGuest('Bo');
  const viewer = await app.as('viewer', { stars: 1_000 });
  const day = '2031-01-10';
  const queries = [
    { from: day, to: day },
    { search: day },
    { guestId: ada.id },
    { showId },
    { orderId },
    { search: orderId },
  ];

  const reads = [];
  for (const gifts of [5, 115]) {
    for (let sent = 0; sent < gifts; sent++) await give(viewer, bo, 1);
    await app.idle();
    for (const query of queries) reads.push(await itemsRead(() => list(query)));
  }
  expect(reads.slice(queries.length)).toEqual(reads.slice(0, queries.length));
  expect(await list({ guestId: bo.id })).toMatchObject({
    atLeast: true,
    pagination: { total: 111 },
  });
  const last = await list({ guestId: bo.id, page: 12 });
  expect([last.atLeast, last.pagination.total, last.transactions.length]).toEqual([
    undefined,
    120,
    10,
  ]);
});

test("the export's money columns add up to the report, after the released columns", async () => {
  const owner = await app.owner();
  const guest = await app.hostingGuest();
  const { orderId } = await app.tip(guest.id, { amountCents: 2_000, coverFee: true });
  await app.buyStars(await app.as('viewer'));
  await app.host.stripe.refund(orderId, 750);
  await app.idle();
  const { statement } = await owner.api('POST /api/guests/{id}/clear-stars', {
    params: { id: guest.id },
  });
  const { totals } = await report(await liveShowId());

  const exported = (body) =>
    finished(app, owner.api('POST /api/stars/admin/transactions/export', { body }));
  const { rows } = await exported({});
  const columns = [
    'Card Payment',
    'Refund or Chargeback',
    'Estimated Card Fee',
    'Covered Fee',
    'Paid to Guest',
    'Money',
  ];
  expect(columns.map((name) => columnCents(rows, `${name} USD`))).toEqual([
    totals.paidCents,
    -750,
    -totals.estimatedCardFeeCents,
    totals.coveredFeeCents,
    -statement.amountCents,
    totals.paidCents - totals.reversedCents - statement.amountCents,
  ]);
  expect((await exported({ kind: 'reversal' })).rows).toMatchObject([{ 'Money USD': '-7.50' }]);
});

test("an anonymous tip's fee leaves the report with its refund, and returns if that fails", async () => {
  const guest = await app.hostingGuest();
  const { orderId } = await app.tip(guest.id, { amountCents: 1_000, anonymous: true });
  const fee = async () => (await report(await liveShowId())).totals.anonymityFeeStars;
  const whole = await fee();
  const { stripe } = app.host;
  const seen = [];
  for (const step of [
    () => stripe.refund(orderId, 500),
    () => stripe.refund(orderId),
    () => stripe.failRefund(orderId),
  ])
    seen.push(await step().then(fee));

  expect(whole).toBeGreaterThan(0);
  expect(seen).toEqual([whole / 2, 0, whole / 2]);
  expect(await auditProblems(app)).toEqual([]);
});

test('the activity log has new guests, their shares, and the start of a show', async () => {
  const owner = await app.owner();
  await owner.api('POST /api/guests/import', {
    body: { guests: [{ name: 'Bo' }, { name: 'Cy' }] },
  });
  await app.hostingGuest({ name: 'Ada', sharePercent: 70 });
  const { activity } = await owner.api('GET /api/admin/activity');
  expect(activity.map(({ summary }) => summary)).toEqual([
    'Started a show with Ada',
    'Added the guest Ada at a 70% share',
    'Imported 2 guests: Bo at a 100% share, Cy at a 100% share',
  ]);
});

test('a guest with no gifts is in the report', async () => {
  await app.tip((await app.hostingGuest('Ada')).id);
  await app.hostingGuest('Bo');
  expect((await report(await liveShowId())).guests).toMatchObject([
    { name: 'Ada', stars: 500 },
    { name: 'Bo', stars: 0, gifts: 0, earnedCents: 0 },
  ]);
});
