import { balanceOf, times } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, viewer, stripe;

const PUBLIC = 'POST /api/public/donations';
const SIGNED_IN = 'POST /api/stars/donations';
const STORE = 'POST /api/stars/checkout';
const open = (caller, call, replaces?, idempotencyKey?) => {
  const sale =
    call === STORE ? { packageId: 'cheer' } : { guestId: guest.id, amountCents: 500, name: 'Zoë' };
  return caller.attempt(call, { body: { ...sale, replaces }, idempotencyKey });
};
const orderId = async (opening) => (await opening).body.orderId;
const statusOf = (id) => stripe.checkoutOf(id).session.status;
const alreadyPaid = { status: 409, body: { code: 'already_paid' } };

beforeEach(async () => {
  [guest, viewer] = [await app.hostingGuest('Ada'), await app.as('viewer')];
  ({ stripe } = app.host);
});

test.each([
  [STORE, STORE],
  [PUBLIC, PUBLIC],
  [PUBLIC, SIGNED_IN],
  [SIGNED_IN, PUBLIC],
])('the pay page of %s is closed once %s replaces it', async (firstCall, secondCall) => {
  const first = (await open(viewer, firstCall)).body;
  await app.pay(first.url, 'declined');
  await app.pay((await open(viewer, secondCall, first.orderId)).body.url);

  await expect(app.pay(first.url)).rejects.toThrow('410');
  const { pagination } = await (await app.owner()).api('GET /api/stars/admin/transactions');
  expect(pagination.total).toBe(firstCall === STORE ? 1 : 2);
});

test('a signed-in tip can be replaced from another device', async () => {
  const first = await orderId(open(viewer, SIGNED_IN));
  await open(app.visitor({ token: viewer.token }), SIGNED_IN, first);
  expect(statusOf(first)).toBe('expired');
});

test('a phone that got its first checkout only by a retry can still replace it', async () => {
  await open(app.visitor(), PUBLIC, undefined, 'reply-was-lost');
  const phone = app.visitor();
  const first = await orderId(open(phone, PUBLIC, undefined, 'reply-was-lost'));
  await open(phone, PUBLIC, first);
  expect(statusOf(first)).toBe('expired');
});

test.each([STORE, PUBLIC, SIGNED_IN])(
  "%s ignores somebody else's order, paid or not, and an unknown one",
  async (call) => {
    const [unpaid, paid] = await times(2, () => orderId(open(viewer, call)));
    await stripe.pay(paid);
    const other = await app.as('viewer');
    for (const id of [unpaid, paid, 'unknown'])
      expect((await open(other, call, id)).status).toBe(200);
    expect(statusOf(unpaid)).toBe('open');
  },
);

test('an order that was paid meanwhile is booked, and no new checkout opens', async () => {
  stripe.webhooks.mode = 'off';
  const [paid, processing] = await times(2, () => orderId(open(viewer, STORE)));
  await stripe.pay(paid);
  await stripe.pay(processing, { delayed: true });

  for (const id of [paid, processing, paid, processing])
    expect(await open(viewer, STORE, id)).toMatchObject(alreadyPaid);
  expect([await balanceOf(viewer), stripe.checkouts.all().length]).toEqual([500, 2]);
});

test('"already paid" is said even when the show has ended since', async () => {
  const first = (await open(viewer, PUBLIC)).body;
  await app.pay(first.url);
  await (await app.owner()).api('POST /api/shows/end');
  expect(await open(viewer, PUBLIC, first.orderId)).toMatchObject(alreadyPaid);
});

test('an order that lapsed, or whose delayed payment failed, is replaced', async () => {
  stripe.webhooks.mode = 'off';
  const [lapsed, failed] = await times(2, () => orderId(open(viewer, STORE)));
  await stripe.expire(lapsed);
  await stripe.pay(failed, { delayed: true });
  await stripe.finishDelayed(failed, 'failed');
  for (const id of [lapsed, failed]) expect((await open(viewer, STORE, id)).status).toBe(200);
});

test('twins of one attempt get one new checkout', async () => {
  const first = await orderId(open(viewer, STORE));
  const twins = await times(3, () => open(viewer, STORE, first, 'k'));
  expect(twins.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(new Set(twins.map(({ body }) => body.url)).size).toBe(1);
});

test.each([
  [429, 'payments_busy'],
  ['outage', 'payments_unavailable'],
  ['lost-reply', 'payments_unavailable'],
])('while closing meets %s no second checkout opens, and a retry works', async (fault, code) => {
  const first = await orderId(open(viewer, STORE));
  stripe.faults.fail(fault, { endpoint: 'expire' });
  expect((await open(viewer, STORE, first, 'k')).body.code).toBe(code);
  expect(stripe.checkouts.all()).toHaveLength(1);

  stripe.faults.clear();
  expect([(await open(viewer, STORE, first, 'k')).status, statusOf(first)]).toEqual([
    200,
    'expired',
  ]);
});

test('if Stripe will not close a checkout that is open, no second one opens', async () => {
  const first = await orderId(open(viewer, STORE));
  stripe.standing.forbidden = ['expire'];
  expect((await open(viewer, STORE, first)).body.code).toBe('payments_refused');
  expect(stripe.checkouts.all()).toHaveLength(1);
});

test('an order of a Stripe account that the app no longer uses stands in no way', async () => {
  const first = await orderId(open(viewer, STORE));
  await stripe.checkouts.clear();
  expect((await open(viewer, STORE, first)).status).toBe(200);
});
