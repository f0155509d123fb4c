import { times } from '../../test/books';
import { booksFor, booksJob, columnCents, travelTo } from '../../test/ledger-reading';
import { batchFor, onboard } from '../../test/payouts';
import { useApp } from '../../test/use-app';
import { askStripe } from '../services/stripe';
import { createSession } from '../payments/session';

const app = useApp();
let guest;
beforeEach(async () => {
  await travelTo(app, '2031-01-10T12:00Z');
  guest = await app.hostingGuest();
});
afterEach(() => jest.useRealTimers());

const stripe = () => app.host.stripe;

async function reconcile(from = '2031-01-01', to = '2031-01-31') {
  const { job, rows } = await booksJob(app, 'reconciliation', from, to);
  const { stripeCents, booksCents, differences } = job.reconciliation;
  expect(columnCents(rows, 'Difference USD')).toBe(stripeCents - booksCents);
  const named = differences.map((each) => [each.kind, each.stripeCents, each.booksCents]);
  return { ...job.reconciliation, rows, named };
}

/** A payment that the table has never heard of. */
async function payElsewhere(orderId) {
  const terms = { orderId, name: 'Tip', amountCents: 2_000, currency: 'usd', page: app.url };
  const { sessionId } = await askStripe('open a checkout', (client) =>
    createSession(client, terms),
  );
  await stripe().pay(sessionId);
}

test.each([undefined, { currency: 'eur', rate: 0.8 }])(
  'payments, refunds, disputes and their fees all match, when the account settles in %j',
  async (settlement) => {
    stripe().standing.pricing.settlement = settlement;
    const [refunded, failed, won] = await times(3, () => app.tip(guest.id));
    await stripe().refund(refunded.orderId, 200);
    await stripe().refund(failed.orderId);
    await stripe().dispute(won.orderId, 'needs_response');
    await app.idle();
    await stripe().failRefund(failed.orderId);
    await stripe().dispute(won.orderId, 'won');

    const result = await reconcile();
    expect(result).toMatchObject({ named: [], matched: 8, booksCents: result.stripeCents });
    if (!settlement) expect(result.stripeCents).toBe(stripe().balance.available('usd'));
  },
);

test('a transfer and its reversal match, and each has its row in the journal', async () => {
  await app.tip(guest.id, { amountCents: 1_000 });
  await stripe().balance.add({ type: 'topup', amount: 500, currency: 'usd' });
  await onboard(app, guest);
  await (await app.owner()).api('POST /api/admin/transfers', { body: await batchFor(app) });
  await stripe().connect.reverse(guest.id, 300);

  expect(await reconcile()).toMatchObject({ named: [['bank', 500, 0]], booksCents: 941 - 700 });
  const [{ id }] = stripe().connect.transfers();
  expect((await booksJob(app, 'journal', '2031-01-10')).rows.slice(2)).toMatchObject([
    { Kind: 'transfer', 'Amount USD': '-10.00', 'Stripe ID': id },
    { Kind: 'transfer', 'Amount USD': '3.00', 'Stripe ID': id },
  ]);
  expect(await booksFor(app, '2031-01-10')).toMatchObject({
    guestEarnedCents: 1_000,
    paidOutCents: 700,
    transferredCents: 700,
    closing: { owedCents: 300 },
  });
});

test('every difference is named, and together they are the gap', async () => {
  await payElsewhere('lost-in-a-restore');
  await payElsewhere('');
  const [unheard, vanished] = await times(2, () => app.tip(guest.id));
  stripe().webhooks.mode = 'off';
  await stripe().refund(unheard.orderId, 150);
  stripe().webhooks.mode = 'on';
  await stripe().checkouts.delete(stripe().checkoutOf(vanished.orderId).key);
  stripe().standing.pricing.cardFees = 'billed-apart';
  await app.tip(guest.id);
  await stripe().balance.add({ type: 'stripe_fee', amount: -38, currency: 'usd' });
  await stripe().balance.add({ type: 'payout', amount: -1_000, currency: 'usd' });

  const { named, differences, stripeCents } = await reconcile();
  expect(named.sort()).toEqual(
    [
      ['unknown_payment', 2_000, 0],
      ['unknown_payment', -88, 0],
      ['not_booked', -150, 0],
      ['not_at_stripe', 0, 500],
      ['not_at_stripe', 0, -45],
      ['estimated_fee', 0, -45],
      ['stripe_charge', -38, 0],
      ['bank', -1_000, 0],
      ['not_ovation', 2_000, 0],
      ['not_ovation', -88, 0],
    ].sort(),
  );
  expect(differences[0]).toMatchObject({
    orderId: 'lost-in-a-restore',
    stripeId: expect.stringMatching(/^pi_/),
  });
  expect(stripeCents).toBe(stripe().balance.available('usd'));
});

test('a payment that was booked after midnight differs in both months, and in neither over the two', async () => {
  await travelTo(app, '2031-01-31T23:59Z');
  stripe().webhooks.mode = 'held';
  await app.tip(guest.id);
  await travelTo(app, '2031-02-01T00:01Z');
  await stripe().webhooks.release();

  expect((await reconcile()).named).toEqual([
    ['other_period', 500, 0],
    ['other_period', -45, 0],
  ]);
  expect((await reconcile('2031-02-01', '2031-02-28')).named).toEqual([
    ['other_period', 0, 500],
    ['other_period', 0, -45],
  ]);
  expect((await reconcile('2031-01-01', '2031-02-28')).named).toEqual([]);
});

test('it reads every page, and its file has the differences that its reply has no room for', async () => {
  await times(230, () => stripe().balance.add({ type: 'stripe_fee', amount: -2, currency: 'usd' }));
  const { differences, rows, byKind } = await reconcile();
  expect([differences.length, rows.length]).toEqual([200, 230]);
  expect(byKind).toEqual([{ kind: 'stripe_charge', count: 230, cents: -460 }]);
});

test('a key that may not read the balance is told what it needs', async () => {
  stripe().standing.forbidden = ['balance'];
  const { job } = await booksJob(app, 'reconciliation', '2031-01-01');
  expect(job).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('read access to Balance'),
  });
});
