import { auditProblems, balanceOf, give, guestNow, ledgerOf, times } from '../../test/books';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { settle } from './settle';

const app = useApp();
let guest, viewer, owner, stripe;

const orderOf = async (id) =>
  (await app.visitor().api('GET /api/public/orders/{id}', { params: { id } })).order;
const adminOrder = async (id) =>
  (await owner.api('GET /api/admin/orders/{id}', { params: { id } })).order;
/** 500 stars for $5.49. */
const checkout = async () =>
  (await viewer.api('POST /api/stars/checkout', { body: { packageId: 'cheer' } })).orderId;
const balanceAfter = async (step) => (await step, await app.idle(), balanceOf(viewer));

beforeEach(async () => {
  [guest, viewer, owner] = [
    await app.hostingGuest('Ada'),
    await app.as('viewer'),
    await app.owner(),
  ];
  ({ stripe } = app.host);
});
afterEach(async () => expect(await auditProblems(app)).toEqual([]));

test('a paid checkout credits the stars frozen in its order', async () => {
  const id = await checkout();
  await owner.api('PUT /api/stars/packages/{id}', { params: { id: 'cheer' }, body: { stars: 1 } });
  expect(await orderOf(id)).toEqual({
    kind: 'package',
    status: 'open',
    stars: 500,
    reversedStars: 0,
    processing: false,
  });

  expect(await balanceAfter(stripe.pay(id))).toBe(500);
  expect((await orderOf(id)).status).toBe('paid');
  expect(await ledgerOf(app)).toMatchObject([
    { type: 'PURCHASE', amount: 500, metadata: { amountCents: 549 } },
  ]);
});

test('one payment event delivered five times at once gives one credit and one alert', async () => {
  stripe.webhooks.mode = 'held';
  const { orderId } = await app.tip(guest.id, { amountCents: 750, message: 'Hi' });
  const [event] = stripe.webhooks.held;
  await Promise.all([
    stripe.webhooks.deliver(Array(5).fill(event)),
    times(3, () => orderOf(orderId)),
  ]);

  expect(await app.alerts()).toMatchObject([{ stars: 750, name: 'Test Tipper', message: 'Hi' }]);
  expect((await ledgerOf(app)).map(({ type, amount }) => [type, amount])).toEqual([
    ['USAGE', -750],
    ['PURCHASE', 750],
  ]);
  expect(stripe.checkoutOf(orderId).intent.receipt_email).toBe('payer@example.com');
});

test('a tip that is paid after its guest was deleted shows among the payouts due', async () => {
  const body = { guestId: guest.id, amountCents: 301, anonymous: true };
  const { url } = await app.visitor().api('POST /api/public/donations', { body });
  await owner.api('DELETE /api/guests/{id}', { params: guest });
  await app.pay(url);

  expect((await owner.api('GET /api/admin/payouts')).due).toMatchObject([
    { deleted: true, stars: 150, amountCents: 150 },
  ]);
});

test('a delayed payment is credited only when it clears', async () => {
  const [clears, fails, lapses] = [await checkout(), await checkout(), await checkout()];
  for (const id of [clears, fails])
    expect(await balanceAfter(stripe.pay(id, { delayed: true }))).toBe(0);
  expect(await orderOf(clears)).toMatchObject({ status: 'open', processing: true });

  await stripe.finishDelayed(fails, 'failed');
  await stripe.expire(lapses);
  expect(await balanceAfter(stripe.finishDelayed(clears, 'succeeded'))).toBe(500);
  expect(
    (await Promise.all([clears, fails, lapses].map(orderOf))).map(({ status }) => status),
  ).toEqual(['paid', 'expired', 'expired']);
});

test('partial refunds round once over their sum, and a failed one is given back', async () => {
  const id = await checkout();
  await stripe.pay(id);
  expect(await balanceAfter(stripe.refund(id, 1))).toBe(500);
  expect(await balanceAfter(stripe.refund(id, 1))).toBe(499);
  expect(await balanceAfter(stripe.refund(id))).toBe(0);
  expect((await orderOf(id)).status).toBe('reversed');

  expect(await balanceAfter(stripe.failRefund(id))).toBe(499);
  expect(await balanceAfter(stripe.resend(id))).toBe(499);
  expect((await orderOf(id)).status).toBe('paid');
});

test('an inquiry takes nothing, a chargeback takes spent stars, and a late win returns them', async () => {
  const id = await checkout();
  await balanceAfter(stripe.pay(id));
  await give(viewer, guest, 400);

  const balances = [];
  for (const status of [
    'warning_needs_response',
    'needs_response',
    'brand_new_status',
    'lost',
    'won',
  ]) {
    balances.push(await balanceAfter(stripe.dispute(id, status)));
  }
  expect(balances).toEqual([100, -400, -400, -400, 100]);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(400);
});

test('a prevented dispute takes stars only if the cardholder was repaid, and only once', async () => {
  const [blocked, resolved] = [await checkout(), await checkout()];
  await Promise.all([stripe.pay(blocked), stripe.pay(resolved)]);
  expect(await balanceAfter(stripe.dispute(blocked, 'prevented'))).toBe(1000);
  expect(await balanceAfter(stripe.resolveDispute(resolved, 110))).toBe(900);
  // The same repayment, listed as a refund too, and then a refund of its own.
  expect(await balanceAfter(stripe.refund(resolved, 110))).toBe(900);
  expect(await balanceAfter(stripe.refund(resolved, 220))).toBe(700);
});

test('a refund and a larger dispute together take no more than the guest received', async () => {
  const { orderId } = await app.tip(guest.id, { amountCents: 1001, anonymous: true });
  await stripe.refund(orderId, 500);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(251);
  await stripe.dispute(orderId, 'lost', 1500);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(0);
  expect((await owner.api('GET /api/admin/payouts')).due).toMatchObject([
    { stars: 0, valueMillicents: 0 },
  ]);
});

test("a refund's event that comes before the payment's books both", async () => {
  stripe.webhooks.mode = 'held';
  const id = await checkout();
  await stripe.pay(id);
  await stripe.refund(id, 110);

  expect(await balanceAfter(stripe.webhooks.deliver(stripe.webhooks.held.slice(1, 2)))).toBe(400);
  expect(await balanceAfter(stripe.webhooks.release())).toBe(400);
});

test('a settle whose answer from Stripe was overtaken does not undo the newer one', async () => {
  stripe.webhooks.mode = 'off';
  const id = await checkout();
  await stripe.pay(id);
  await settle(id);
  await stripe.dispute(id, 'needs_response');
  await app.idle();

  // The slow call has seen the chargeback. The quick one sees it won, and books nothing.
  const restore = interceptTable(async (call) => {
    if (call.input.TransactItems) {
      restore();
      await stripe.dispute(id, 'won');
      await settle(id);
    }
    return call.send();
  });
  expect(await balanceAfter(settle(id))).toBe(500);
  expect(await ledgerOf(app)).toHaveLength(1);
});

test.each([
  [{ amount_total: 50 }, /50 cents/],
  [{ currency: 'eur' }, /in eur/],
  [{ livemode: true }, /same mode/],
])('a payment with %j is not booked', async (tampering, cause) => {
  const id = await checkout();
  await stripe.tamper(id, tampering);
  await stripe.pay(id);
  await app.sweep();

  expect(await balanceOf(viewer)).toBe(0);
  expect((await adminOrder(id)).problem).toMatch(cause);
});

test("someone else's payment in the same Stripe account is ignored", async () => {
  const line_items = [
    {
      quantity: 1,
      price_data: { currency: 'usd', unit_amount: 900, product_data: { name: 'Mug' } },
    },
  ];
  for (const metadata of [{}, { orderId: 'of-another-stage' }]) {
    const { id } = await stripe.open({
      mode: 'payment',
      line_items,
      metadata,
      success_url: app.url,
    });
    await stripe.pay(id);
    await stripe.refund(id);
  }
  await app.sweep();

  expect(await ledgerOf(app)).toEqual([]);
  expect(app.host.bus.deadLetters).toEqual([]);
});

test('with webhooks off, the sweep books payments, refunds and disputes', async () => {
  stripe.webhooks.mode = 'off';
  const [refunded, disputed, abandoned] = [await checkout(), await checkout(), await checkout()];
  await Promise.all([stripe.pay(refunded), stripe.pay(disputed), stripe.expire(abandoned)]);
  expect(await balanceAfter(app.sweep())).toBe(1000);
  expect((await adminOrder(abandoned)).status).toBe('expired');

  await Promise.all([stripe.refund(refunded, 110), stripe.dispute(disputed, 'lost')]);
  stripe.faults.fail('outage', { endpoint: 'payment_intents' });
  expect(await balanceAfter(app.sweep())).toBe(1000);
  stripe.faults.clear();
  expect(await balanceAfter(app.sweep())).toBe(400);
});

test('the return page books a payment whose event has not come, and waits while Stripe is down', async () => {
  stripe.webhooks.mode = 'off';
  const id = await checkout();
  await stripe.pay(id);
  stripe.faults.fail(429);
  expect((await orderOf(id)).status).toBe('open');
  stripe.faults.clear();
  expect((await orderOf(id)).status).toBe('paid');
  expect(await balanceOf(viewer)).toBe(500);
});
