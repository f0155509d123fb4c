import { balanceOf } from '../../test/books';
import { watchAlarms } from '../../test/alarms';
import { useApp } from '../../test/use-app';

const app = useApp();
const alarms = watchAlarms();
let owner, viewer, stripe;

const buy = () => viewer.attempt('POST /api/stars/checkout', { body: { packageId: 'cheer' } });
const shownToOwner = async () => (await owner.api('GET /api/admin/set-up')).setUp.stripeRefusal;

beforeEach(async () => {
  [owner, viewer] = [await app.owner(), await app.as('viewer')];
  ({ stripe } = app.host);
});

test.each([
  [{ activated: false }, 'Your account cannot currently make charges.'],
  [{ keyRevoked: true }, 'Invalid API Key provided: [key]'],
  [{ forbidden: ['checkout'] }, expect.stringContaining("key '[key]' does not have")],
])('with %j the buyer gets a sentence, and the owner the cause', async (standing, cause) => {
  const sound = { ...stripe.standing };
  Object.assign(stripe.standing, standing);
  const { status, body, headers } = await buy();

  expect([status, headers.has('retry-after'), body]).toEqual([
    409,
    false,
    {
      code: 'payments_refused',
      error: "The card processor refused to open a checkout. The show's team has been told why.",
    },
  ]);
  expect(await shownToOwner()).toEqual({
    at: expect.any(String),
    action: 'open a checkout',
    cause,
  });
  expect(alarms).toMatchObject([{ harm: 'payments-not-booked', cause }]);

  stripe.standing = sound;
  expect([(await buy()).status, await shownToOwner()]).toEqual([200, null]);
});

test("an amount under the account's minimum is refused by name, and larger sales do not hide it", async () => {
  stripe.standing.minChargeCents = 600;
  expect(await buy()).toMatchObject({
    status: 400,
    body: { code: 'amount_too_small', error: expect.stringContaining('choose a larger one') },
  });
  await app.tip((await app.hostingGuest()).id, { amountCents: 600 });
  expect((await shownToOwner()).cause).toContain('at least $6.00 usd');
});

test('Stripe being busy or down is no refusal', async () => {
  for (const fault of [429, 500]) {
    stripe.faults.fail(fault);
    await buy();
  }
  expect([await shownToOwner(), alarms]).toEqual([null, []]);
});

test('a payment that the key may not read stays open, and is booked once it may', async () => {
  stripe.webhooks.mode = 'off';
  const params = { id: (await buy()).body.orderId };
  await stripe.pay(params.id);
  stripe.standing.forbidden = ['GET /v1/checkout'];
  expect((await viewer.api('GET /api/stars/orders/{id}', { params })).order.status).toBe('open');
  expect((await shownToOwner()).action).toBe('read a payment');

  stripe.standing.forbidden = [];
  await app.sweep();
  expect(await balanceOf(viewer)).toBe(500);
});

test('an admin is told why a refund was refused, and never that one which was made was refused', async () => {
  const params = { id: (await app.buyStars(viewer, { packageId: 'cheer' })).orderId };
  stripe.webhooks.mode = 'off';
  const refund = (...forbidden) => {
    stripe.standing.forbidden = forbidden;
    const body = { amountCents: 110 };
    return owner.attempt('POST /api/admin/orders/{id}/refund', {
      params,
      body,
      idempotencyKey: 'k',
    });
  };

  expect((await refund('POST /v1/refunds')).body).toEqual({
    code: 'refund_refused',
    error: expect.stringContaining('required permissions'),
  });
  expect(await refund('disputes')).toMatchObject({
    status: 503,
    body: { code: 'refund_not_booked' },
  });
  expect((await refund()).body.order.reversedCents).toBe(110);
});
