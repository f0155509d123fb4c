import { auditProblems, give, times } from '../../test/books';
import { restoreRelease } from '../../test/compatibility/released';
import { batchFor, dueOf } from '../../test/payouts';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { runMigrations } from '../migrations/run';

const app = useApp();
let owner;
const payAll = async (body, idempotencyKey?) =>
  (await owner.api('POST /api/admin/payouts', { body, idempotencyKey })).outcomes;
const paid = (outcomes) =>
  outcomes.map(({ statement, problem }) => statement?.amountCents ?? problem.code);

/** Runs a show in which each guest gets one tip. */
async function runShow(title, guests, amountCents) {
  const body = { title, guestIds: guests.map(({ id }) => id) };
  const params = (await owner.api('POST /api/admin/shows', { body })).show;
  await owner.api('POST /api/admin/shows/{id}/start', { params });
  const orderIds = [];
  for (const { id } of guests) orderIds.push((await app.tip(id, { amountCents })).orderId);
  await owner.api('POST /api/shows/end');
  return { id: params.id, orderIds };
}
const addGuest = async (name, sharePercent?) =>
  (await owner.api('POST /api/guests', { body: { name, sharePercent } })).guest;

afterEach(async () => expect(await auditProblems(app)).toEqual([]));

describe('with two shows', () => {
  let ada, ben, first, second;
  beforeEach(async () => {
    owner = await app.owner();
    [ada, ben] = [await addGuest('Ada'), await addGuest('Ben', 50)];
    first = await runShow('One', [ada, ben], 1_000);
    second = await runShow('Two', [ada], 400);
  });

  test('a payout clears the oldest show first, and its statement names the shows', async () => {
    const body = { stars: 1_100 };
    const { statement } = await owner.api('POST /api/guests/{id}/clear-stars', {
      params: ada,
      body,
    });
    expect(statement.shows).toMatchObject([
      { id: first.id, title: 'One', stars: 1_000, amountCents: 1_000 },
      { id: second.id, title: 'Two', stars: 100, amountCents: 100 },
    ]);
  });

  test('picked shows are paid with a date and a reference, and the others stay owed', async () => {
    const batch = await batchFor(app, { showIds: [second.id] });
    const outcomes = await payAll({ ...batch, paidOn: '2026-12-01', reference: 'Bank 7' });
    expect(paid(outcomes)).toEqual([400, 'nothing_owed']);
    expect(outcomes[0].statement).toMatchObject({
      paidOn: '2026-12-01',
      reference: 'Bank 7',
      shows: [{ title: 'Two' }],
    });
    expect(paid(await payAll(await batchFor(app)))).toEqual([1_000, 500]);
  });

  test('a refund of a show that was paid is deducted, whichever show is picked', async () => {
    await payAll(await batchFor(app, { showIds: [first.id] }));
    await app.host.stripe.refund(first.orderIds[0], 150);
    const [{ statement }] = await payAll(await batchFor(app, { showIds: [second.id] }));
    expect(statement).toMatchObject({
      amountCents: 250,
      shows: [{ amountCents: -150 }, { amountCents: 400 }],
    });
  });

  test('flagged stars are held back in their own show, unless they are included', async () => {
    await app.host.stripe.dispute(first.orderIds[0], 'warning_needs_response');
    const outcomes = await payAll(await batchFor(app));
    expect(outcomes[0].statement).toMatchObject({ amountCents: 400, shows: [{ title: 'Two' }] });
    const included = await batchFor(app, { includeFlagged: true });
    expect(paid(await payAll({ ...included, includeFlagged: false }))).toEqual(['nothing_owed']);
    expect(paid(await payAll(included))).toEqual([1_000]);
  });

  test('what was shown is what is recorded, or that guest alone is refused', async () => {
    const shown = await batchFor(app);
    await runShow('Three', [ada], 700);
    await owner.api('PUT /api/guests/{id}', { params: ben, body: { sharePercent: 60 } });
    expect(paid(await payAll(shown))).toEqual([1_400, 'price_changed']);
    expect((await dueOf(app, ada)).amountCents).toBe(700);
    expect(paid(await payAll(shown))).toEqual(['already_cleared', 'price_changed']);
  });

  test('bad input names its cause', async () => {
    const batch = await batchFor(app);
    const refusal = async (more) =>
      (await owner.attempt('POST /api/admin/payouts', { body: { ...batch, ...more } })).body.error;
    expect(await refusal({ paidOn: '2026-02-30' })).toMatch(/must be a day/);
    expect(await refusal({ guests: [batch.guests[0], batch.guests[0]] })).toMatch(/only once/);
  });
});

test('a batch larger than one transaction, cut short and sent again twice at once, pays each guest once', async () => {
  owner = await app.owner();
  for (let seat = 0; seat < 24; seat++) await app.hostingGuest(`Guest ${seat}`);
  await give(await app.as('viewer', { stars: 2_400 }), {}, 2_400, { recipient: 'panel' });
  const body = await batchFor(app);

  await app.host.stream.pause();
  let commits = 0;
  const restore = interceptTable(({ command, send }) =>
    command === 'TransactWriteItemsCommand' && ++commits > 9
      ? Promise.reject(new Error('A crash'))
      : send(),
  );
  const cut = await owner.attempt('POST /api/admin/payouts', { body, idempotencyKey: 'batch' });
  restore();
  app.host.stream.resume();
  expect(cut.status).toBe(500);

  const [one, other] = await times(2, () => payAll(body, 'batch'));
  expect(paid(one)).toEqual(Array(24).fill(100));
  expect(other).toEqual(one);
  expect((await owner.api('GET /api/admin/payouts')).statements).toHaveLength(24);
});

test.each(['before', 'after'])(
  'a payout of the first release keeps its amount in the reports, %s the migrations',
  async (when) => {
    const old = await restoreRelease(app, '895f97e');
    await app.sweep();
    if (when === 'after') await runMigrations();
    owner = old.callerOf(old.reads.find(({ call }) => call === 'GET /api/admin/payouts').email);
    const [{ guestId, amountCents }] = (await owner.api('GET /api/admin/payouts')).statements;
    await owner.api('PUT /api/guests/{id}', { params: { id: guestId }, body: { sharePercent: 1 } });

    let paidCents = 0;
    for (const params of (await owner.api('GET /api/admin/shows')).shows) {
      const { guests } = (await owner.api('GET /api/admin/shows/{id}/report', { params })).report;
      paidCents += guests.find(({ id }) => id === guestId)?.paidCents ?? 0;
    }
    expect(paidCents).toBe(amountCents);
  },
);
