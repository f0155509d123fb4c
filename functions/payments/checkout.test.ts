import pMap from 'p-map';
import { sign } from '../../infra/local/stripe/webhooks';
import { balanceOf, guestNow, statusCounts, times } from '../../test/books';
import { useApp } from '../../test/use-app';
import { limits } from '#shared/limits';

const app = useApp();
let guest, owner, stripe;
const tip = (visitor, body = {}, options = {}) =>
  visitor.attempt('POST /api/public/donations', {
    body: { guestId: guest.id, amountCents: 500, name: 'Zoë', ...body },
    ...options,
  });

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  ({ stripe } = app.host);
});
afterEach(() => jest.restoreAllMocks());

test('Stripe is told of a tip and its order, and nothing that was typed', async () => {
  const { body } = await tip(app.visitor(), { message: 'A private joke' });
  const checkout = stripe.checkoutOf(body.orderId);

  expect(checkout).toMatchObject({
    product: { name: 'Tip for Ada' },
    session: { amount_total: 500, metadata: { orderId: body.orderId } },
  });
  expect(JSON.stringify(checkout)).not.toMatch(/Zoë|joke/);
});

test('a tip outside the rules is refused with its cause', async () => {
  for (const [body, cause] of [
    [{ amountCents: 99 }, 'The amount must be from $1.00 to $500.00.'],
    [{ amountCents: 50_001 }, 'The amount must be from $1.00 to $500.00.'],
    [{ amountCents: 7.5 }, expect.stringContaining('whole number')],
    [{ name: ' \u200B ' }, 'Your name is required, unless you tip anonymously.'],
    [{ name: 'x'.repeat(61) }, 'Your name is too long: at most 60 characters.'],
  ]) {
    expect(await tip(app.visitor(), body)).toMatchObject({ status: 400, body: { error: cause } });
  }
  await owner.api('POST /api/admin/pricing', { body: { conversionRate: 1 } });
  expect((await tip(app.visitor(), { amountCents: 100, anonymous: true })).body.error).toMatch(
    /too small/,
  );
  await owner.api('PUT /api/settings/donations', { body: { publicTipsOpen: false } });
  expect((await tip(app.visitor())).body.code).toBe('tips_closed');
  expect(stripe.checkouts.all()).toEqual([]);
});

test('a package is sold only within its offer window', async () => {
  const viewer = await app.as('viewer');
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const found = [];
  for (const [from, to] of [
    [-2, -1],
    [-1, 1],
    [1, 2],
  ]) {
    const body = {
      name: 'Offer',
      stars: 9,
      priceCents: 100,
      special: true,
      startsAt: inHours(from),
      endsAt: inHours(to),
    };
    const { id } = (await owner.api('POST /api/stars/packages', { body })).package;
    const listed = (await viewer.api('GET /api/stars/packages')).packages.some(
      (each) => each.id === id,
    );
    found.push([
      listed,
      (await viewer.attempt('POST /api/stars/checkout', { body: { packageId: id } })).status,
    ]);
  }
  expect(found).toEqual([
    [false, 409],
    [true, 200],
    [false, 409],
  ]);
});

test('a repeated key gives the same checkout, and paying it credits once', async () => {
  const visitor = app.visitor();
  const twins = await times(4, () => tip(visitor, {}, { idempotencyKey: 'k' }));
  expect(new Set(twins.map(({ body }) => body.url)).size).toBe(1);
  expect((await tip(visitor, { amountCents: 600 }, { idempotencyKey: 'k' })).status).toBe(409);

  await app.pay(twins[0].body.url);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(500);
});

test.each([
  [429, 429],
  [500, 503],
  ['outage', 503],
  ['lost-reply', 503],
])('when Stripe gives %s the answer is %i, and the key stays free', async (fault, status) => {
  stripe.faults.fail(fault);
  const refused = await tip(app.visitor(), {}, { idempotencyKey: 'k' });
  expect([refused.status, refused.body.error, refused.headers.has('retry-after')]).toEqual([
    status,
    expect.stringMatching(/try again/),
    true,
  ]);

  stripe.faults.clear();
  expect((await tip(app.visitor(), { amountCents: 700 }, { idempotencyKey: 'k' })).status).toBe(
    200,
  );
});

test('when Stripe hangs, the answer comes before the gateway gives up', async () => {
  stripe.faults.latencyMs = 60_000;
  expect((await tip(app.visitor())).body.code).toBe('payments_unavailable');
});

describe('card testing', () => {
  // The limit's window must not turn over during a test.
  beforeEach(() => jest.replaceProperty(limits, 'checkoutWindowMs', 2 ** 50));

  test('one client opening hundreds is slowed, while 300 phones at its address get through', async () => {
    const address = '203.0.113.7';
    const tester = app.visitor({ address });
    await tip(tester);
    const atOnce = { concurrency: 10 };
    expect(statusCounts(await pMap(Array(200).keys(), () => tip(tester), atOnce))).toEqual({
      200: 19,
      429: 181,
    });
    expect(
      statusCounts(await pMap(Array(300).keys(), () => tip(app.visitor({ address })), atOnce)),
    ).toEqual({ 200: 300 });
  }, 120_000);

  test('a client that drops its cookie meets the limit by address, and other addresses do not', async () => {
    jest.replaceProperty(limits, 'unpaidCheckoutsPerAddress', 3);
    expect(
      statusCounts(await times(5, () => tip(app.visitor({ address: '203.0.113.7' })))),
    ).toEqual({ 200: 3, 429: 2 });
    expect((await tip(app.visitor({ address: '203.0.113.8' }))).status).toBe(200);
  });

  test('checkouts that are paid, or that Stripe turned away, do not count', async () => {
    jest.replaceProperty(limits, 'unpaidCheckoutsPerDevice', 1);
    const visitor = app.visitor();
    await app.pay((await tip(visitor)).body.url);
    stripe.faults.fail(429, { times: 1 });
    const codes = [];
    for (let count = 0; count < 3; count++) codes.push((await tip(visitor)).body.code);
    expect(codes).toEqual(['payments_busy', undefined, 'too_many_checkouts']);
  });
});

test('a forged or stale webhook is refused, and even a signed one cannot claim a payment', async () => {
  const { orderId } = (await tip(app.visitor())).body;
  const session = { ...stripe.checkoutOf(orderId).session, payment_status: 'paid' };
  const body = JSON.stringify({
    id: 'evt_1',
    object: 'event',
    type: 'checkout.session.completed',
    livemode: false,
    data: { object: session },
  });
  const secret = app.host.secrets['stripe-webhook-secret'];
  const post = (signature) =>
    app
      .visitor()
      .attempt('POST /api/webhooks/stripe', { body, headers: { 'stripe-signature': signature } });

  for (const signature of [
    '',
    sign(body, 'whsec_guess'),
    sign(`${body} `, secret),
    sign(body, secret, 1),
  ]) {
    expect(await post(signature)).toMatchObject({
      status: 400,
      body: { error: 'The request is not an event signed by Stripe.' },
    });
  }
  expect((await post(sign(body, secret))).status).toBe(200);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(0);
});

test("an admin's refund happens once, however often Stripe's reply is lost", async () => {
  const viewer = await app.as('viewer', { name: 'Zoë' });
  const params = { id: (await app.buyStars(viewer, { packageId: 'cheer' })).orderId };
  const refund = (body, idempotencyKey) =>
    owner.attempt('POST /api/admin/orders/{id}/refund', { params, body, idempotencyKey });

  stripe.faults.fail('lost-reply', { endpoint: 'POST /v1/refunds' });
  expect((await refund({ amountCents: 110 }, 'k')).status).toBe(503);
  stripe.faults.clear();
  for (const { body } of await times(2, () => refund({ amountCents: 110 }, 'k'))) {
    expect(body.order).toMatchObject({
      reversedCents: 110,
      reversedStars: 100,
      holder: { name: 'Zoë', stars: 400 },
    });
  }
  expect((await refund({ amountCents: 111 }, 'k')).body.code).toBe('key_reused');
  expect((await refund({ amountCents: 440 })).body.error).toBe('Only $4.39 is left to refund.');
  expect((await refund({})).body.order.status).toBe('reversed');

  expect(await balanceOf(viewer)).toBe(0);
  const { activity } = await owner.api('GET /api/admin/activity');
  expect(activity.filter(({ summary }) => summary.startsWith('Refunded'))).toHaveLength(2);
});
