import { EventEmitter, once } from 'node:events';
import { auditProblems, give } from '../../test/books';
import { booksFor, booksJob, columnCents, travelTo } from '../../test/ledger-reading';
import { interceptTable } from '../../test/table-faults';
import { itemsRead } from '../../test/items-read';
import { useApp } from '../../test/use-app';
import { settle } from '../payments/settle';
import { entryItem } from '../store/ledger-writes';
import { inGroups } from '../store/table';
import { commit } from '../store/transaction';

const app = useApp();
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

const stripe = () => app.host.stripe;
const january = () => booksFor(app, '2031-01-01', '2031-01-31');
const february = () => booksFor(app, '2031-02-01', '2031-02-28');
const setShare = (owner, { id }, sharePercent, more = {}) =>
  owner.api('PUT /api/guests/{id}', { params: { id }, body: { sharePercent, ...more } });
const pay = async (owner, { id }, body = {}) => {
  await app.idle();
  return owner.api('POST /api/guests/{id}/clear-stars', { params: { id }, body });
};

async function buy(owner, viewer, stars, priceCents) {
  const body = { name: `Pack of ${stars}`, stars, priceCents };
  const made = await owner.api('POST /api/stars/packages', { body });
  return app.buyStars(viewer, { packageId: made.package.id });
}

test('a month ties out, and nothing that comes later changes it', async () => {
  let owner = await travelTo(app, '2031-01-10T12:00Z');
  const [ada, bo] = [await app.hostingGuest('Ada'), await app.hostingGuest('Bo')];
  await setShare(owner, ada, 70);
  stripe().standing.pricing.basisPoints = 400;
  const tip = await app.tip(ada.id, { amountCents: 10_000 });
  const disputed = await app.tip(bo.id, { amountCents: 2_000 });
  const viewer = await app.as('viewer');
  const pack = await buy(owner, viewer, 1_000, 1_100);
  await give(viewer, ada, 600);
  await pay(owner, bo);

  owner = await travelTo(app, '2031-02-10T12:00Z');
  const closed = await january();
  expect(closed).toMatchObject({
    ended: true,
    payments: 3,
    paidCents: 13_100,
    cardFeeCents: 430 + 110 + 74,
    stillEstimatedPayments: 0,
    guestEarnedCents: 7_420 + 2_000,
    paidOutCents: 2_000,
    producerCents: 13_100 - 614 - 9_420 - 400,
    opening: { heldCents: 0, owedCents: 0, unspentStars: 0 },
    closing: { heldCents: 10_486, owedCents: 7_420, unspentStars: 400, unspentCents: 400 },
  });

  await stripe().refund(tip.orderId, 1_000);
  await stripe().dispute(disputed.orderId, 'needs_response');
  await stripe().refund(pack.orderId);
  await app.idle();
  await setShare(owner, ada, 50);
  await app.as('viewer', { stars: 5_000 });
  await owner.api('POST /api/admin/pricing', {
    body: { conversionRate: 1_000, starMultiplier: 2 },
  });
  owner = await travelTo(app, '2031-03-10T12:00Z');

  const next = await february();
  expect(next).toMatchObject({
    opening: closed.closing,
    paidCents: 0,
    reversedCents: 4_100,
    chargedBackCents: 2_000,
    disputeFeeCents: 1_500,
    shareChangeCents: -1_920,
    guestEarnedCents: -700 - 2_000 - 1_920,
    closing: {
      owedCents: 4_800,
      overpaidCents: 2_000,
      unspentStars: 5_000,
      unspentCents: 500,
      debtStars: 600,
    },
  });
  expect(await january()).toEqual(closed);
  const { due } = await owner.api('GET /api/admin/payouts');
  expect(due.find(({ guest }) => guest.id === ada.id).amountCents).toBe(next.closing.owedCents);

  await owner.api('POST /api/admin/books/rebuild');
  expect([await february(), await january()]).toEqual([next, closed]);
  expect(await auditProblems(app)).toEqual([]);
});

test('stars that keep an earlier share are owed at it, and a write-off is not a payout', async () => {
  await travelTo(app, '2031-01-10T12:00Z');
  const ada = await app.hostingGuest({ name: 'Ada', sharePercent: 70 });
  await app.tip(ada.id, { amountCents: 1_000 });
  const owner = await travelTo(app, '2031-02-10T12:00Z');
  await setShare(owner, ada, 50, { shareAppliesTo: 'future' });
  await app.tip(ada.id, { amountCents: 1_000 });
  await owner.api('POST /api/guests/{id}/clear-accumulated-stars', { params: { id: ada.id } });

  expect(await january()).toMatchObject({ guestEarnedCents: 700 });
  expect(await february()).toMatchObject({
    guestEarnedCents: 500,
    shareChangeCents: 0,
    writtenOffCents: 1_200,
    paidOutCents: 0,
    closing: { owedCents: 0 },
  });
});

test('an outside tip is owed to its guest but is never takings, and is voided in its own month', async () => {
  let owner = await travelTo(app, '2031-01-10T12:00Z');
  const ada = await app.hostingGuest({ name: 'Ada', sharePercent: 70 });
  const body = { guestId: ada.id, stars: 1_000, source: 'Super Chat', name: 'Fan' };
  const { transaction } = await owner.api('POST /api/admin/outside-tips', { body });
  owner = await travelTo(app, '2031-02-10T12:00Z');
  await owner.api('POST /api/admin/outside-tips/{id}/void', { params: { id: transaction.id } });

  expect([await january(), await february()]).toMatchObject([
    { paidCents: 0, netCents: 0, outsideCents: 1_000, guestEarnedCents: 700, producerCents: 300 },
    { reversedCents: 0, outsideCents: -1_000, closing: { heldCents: 0, owedCents: 0 } },
  ]);
  expect((await booksJob(app, 'journal', '2031-01-01', '2031-02-28')).rows).toMatchObject([
    { 'Amount USD': '', 'Outside USD': '10.00' },
    { 'Amount USD': '', 'Outside USD': '-10.00' },
  ]);
  const query = { guestId: ada.id };
  expect(
    (await (await app.owner()).api('GET /api/stars/admin/transactions', { query })).pagination
      .total,
  ).toBe(2);
});

test('a true fee that comes late replaces its estimate in the month of the payment, and nothing else', async () => {
  await travelTo(app, '2031-01-31T12:00Z');
  Object.assign(stripe().standing.pricing, { cardFees: 'later', basisPoints: 440 });
  const { orderId } = await app.tip((await app.hostingGuest()).id, { amountCents: 1_000 });
  await travelTo(app, '2031-02-02T12:00Z');
  const estimated = await january();
  expect(estimated).toMatchObject({
    cardFeeCents: 59,
    stillEstimatedCents: 59,
    stillEstimatedPayments: 1,
  });

  await stripe().postFee(orderId);
  expect(await january()).toMatchObject({
    cardFeeCents: 74,
    stillEstimatedCents: 0,
    stillEstimatedPayments: 0,
    guestEarnedCents: estimated.guestEarnedCents,
  });
  expect(await february()).toMatchObject({ cardFeeCents: 0, opening: { heldCents: 926 } });
});

test('a checkpoint that was worked out before a late fee is not saved after it', async () => {
  await travelTo(app, '2031-01-31T12:00Z');
  Object.assign(stripe().standing.pricing, { cardFees: 'later', basisPoints: 440 });
  const { orderId } = await app.tip((await app.hostingGuest()).id, { amountCents: 1_000 });
  await travelTo(app, '2031-02-02T12:00Z');

  const steps = new EventEmitter();
  const restore = interceptTable(async ({ input, send }) => {
    if (!input.TransactItems || !JSON.stringify(input).includes('CHECKPOINTS')) return send();
    restore();
    steps.emit('saving');
    return once(steps, 'released').then(send);
  });
  const owner = await app.owner();
  const query = { from: '2031-01-01', to: '2031-01-31' };
  const slow = owner.api('GET /api/admin/books', { query });
  await once(steps, 'saving');
  stripe().webhooks.mode = 'off';
  await stripe().postFee(orderId);
  await settle(orderId);
  await owner.api('GET /api/admin/books', { query });
  steps.emit('released');
  await slow;

  expect(await january()).toMatchObject({ cardFeeCents: 74 });
});

test("days are the show's, also after its zone has changed", async () => {
  await travelTo(app, '2031-02-01T03:00Z');
  await app.tip((await app.hostingGuest()).id);
  const owner = await travelTo(app, '2031-03-05T12:00Z');
  expect([(await january()).paidCents, (await february()).paidCents]).toEqual([0, 500]);

  await owner.api('PUT /api/settings/locale', { body: { timeZone: 'America/New_York' } });
  expect([(await january()).paidCents, (await february()).paidCents]).toEqual([500, 0]);
  expect(await booksFor(app, '2031-01-31')).toMatchObject({
    paidCents: 500,
    timeZone: 'America/New_York',
  });
});

test.each([
  [{ from: '2031-02-30', to: '2031-03-01' }, /^From must be a day/],
  [{ from: '2031-02-01', to: '0001-01-01' }, /^To must be a day/],
  [{ from: '2031-02-02', to: '2031-02-01' }, /^From must not be later than To/],
])('the days %j are refused by name', async (query, sentence) => {
  const { status, body } = await (await app.owner()).attempt('GET /api/admin/books', { query });
  expect([status, body.error]).toEqual([400, expect.stringMatching(sentence)]);
});

test("the journal has a row for each movement with Stripe's id, and adds up to the books", async () => {
  const owner = await travelTo(app, '2031-01-10T12:00Z');
  const ada = await app.hostingGuest('Ada');
  const { orderId } = await app.tip(ada.id, {
    amountCents: 2_000,
    coverFee: true,
    name: 'Secret Fan',
  });
  for (const cents of [300, 200])
    await stripe()
      .refund(orderId, cents)
      .then(() => app.idle());
  await pay(owner, ada, { stars: 1_000 });
  await stripe().dispute(orderId, 'lost', 400);
  await app.idle();
  stripe().standing.pricing.cardFees = 'billed-apart';
  await app.tip(ada.id);

  const { rows } = await booksJob(app, 'journal', '2031-01-01', '2031-01-31');
  const { key, refunds, dispute } = stripe().checkoutOf(orderId);
  expect(rows.map((row) => [row.Kind, row['Amount USD'], row['Stripe ID'], row.Estimate])).toEqual(
    expect.arrayContaining([
      ['payment', '20.91', `pi_${key}`, ''],
      ['card fee', '-0.91', `txn_${key}`, ''],
      ['refund', '-3.00', refunds[0].id, ''],
      ['refund', '-2.00', refunds[1].id, ''],
      ['payout', '-10.00', '', ''],
      ['chargeback', '-4.00', dispute.id, ''],
      ['dispute fee', '-15.00', dispute.balance_transactions[0].id, ''],
      ['card fee', '-0.45', expect.stringMatching(/^pi_/), 'yes'],
    ]),
  );
  const books = await january();
  expect([
    rows.length,
    columnCents(rows, 'Amount USD'),
    columnCents(rows, 'Covered Fee USD'),
  ]).toEqual([9, books.closing.heldCents, 91]);
  expect(JSON.stringify(rows)).not.toContain('Secret Fan');
});

test("each guest's totals for a year carry over what the year before left owed", async () => {
  await travelTo(app, '2030-12-10T12:00Z');
  const ada = await app.hostingGuest({ name: 'Ada', email: 'ada@example.com' });
  const bo = await app.hostingGuest('Bo');
  await app.hostingGuest('No Gifts');
  await app.tip(ada.id, { amountCents: 1_000 });
  const owner = await travelTo(app, '2031-06-10T12:00Z');
  await app.tip(ada.id, { amountCents: 700 });
  await app.tip(bo.id, { amountCents: 300 });
  await pay(owner, ada, { stars: 1_200 });

  const query = { from: '2031-01-01', to: '2031-12-31', limit: 1 };
  expect(
    await (await app.as('finance')).api('GET /api/admin/books/guests', { query }),
  ).toMatchObject({
    guests: [
      { name: 'Ada', openingCents: 1_000, earnedCents: 700, paidCents: 1_200, closingCents: 500 },
    ],
    pagination: { total: 2 },
  });
  expect((await booksJob(app, 'guest-totals', query.from, query.to)).rows).toMatchObject([
    { Guest: 'Ada', Email: 'ada@example.com', 'Paid USD': '12.00', 'Owed at End USD': '5.00' },
    { Guest: 'Bo', 'Earned USD': '3.00', 'Paid USD': '0.00' },
  ]);
});

describe('a long ledger', () => {
  /** Purchases of $1, which the fold never sees: the books read the ledger itself. */
  async function seed(times: number[]) {
    await app.host.stream.pause();
    const puts = times.map((ms, number) => {
      const line = {
        id: `o${number}`,
        account: `order:o${number}`,
        at: new Date(ms).toISOString(),
      };
      const entry = {
        ...line,
        kind: 'purchase',
        holder: 'Fan',
        amount: 100,
        amountCents: 100,
        currency: 'usd',
      };
      return {
        Put: { Item: { ...entryItem(entry), fold: 1, duePk: undefined, dueSk: undefined } },
      };
    });
    for (const group of inGroups(puts, 100)) await commit(group);
    await app.host.stream.take();
    app.host.stream.resume();
  }

  test('is read no more for one month among 120 than among 12, in a new time zone too', async () => {
    const reads = [];
    for (const months of [12, 120]) {
      await app.reset();
      const owner = await travelTo(app, '2031-01-10T12:00Z');
      await seed(
        Array.from({ length: months * 4 }, (_, n) =>
          Date.UTC(2030, 11 - Math.floor(n / 4), 1 + (n % 4) * 7, 12),
        ),
      );
      await app.sweep();
      const read = async () =>
        expect((await booksFor(app, '2030-11-01', '2030-11-30')).paidCents).toBe(400);
      const inOwnZone = await itemsRead(read);
      await owner.api('PUT /api/settings/locale', { body: { timeZone: 'Asia/Tokyo' } });
      await app.idle();
      reads.push([inOwnZone, await itemsRead(read)]);
    }
    expect(reads[1]).toEqual(reads[0]);
  });

  test('is summed in parts when time runs out, and each call gets further', async () => {
    const owner = await travelTo(app, '2031-02-10T12:00Z');
    await seed(Array.from({ length: 2_100 }, (_, n) => Date.UTC(2031, 0, 5) + Math.floor(n / 3)));
    const restore = interceptTable(({ input, send }) => {
      if (input.TransactItems) jest.setSystemTime(Date.now() + 11_000);
      return send();
    });
    const ask = () =>
      owner.api('GET /api/admin/books', { query: { from: '2031-01-01', to: '2031-01-31' } });
    const replies = [await ask(), await ask()];
    restore();
    expect(replies).toMatchObject([{ catchingUp: true }, { books: { payments: 2_100 } }]);
  });
});
