import Stripe from 'stripe';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';

const WEBHOOK = 'routes/payments/receive-stripe-webhook';
const script = scriptedFunctions();
const app = useApp({ functions: script.load });
let stripe: Stripe;

beforeEach(() => {
  script.clear();
  const { hostname: host, port } = new URL(app.host.servicesUrl);
  const options = { host, port, protocol: 'http', maxNetworkRetries: 0, telemetry: false };
  stripe = new Stripe(app.host.secrets['stripe-secret-key'], options);
});

const sessionInput = (changes = {}) => ({
  mode: 'payment',
  managed_payments: { enabled: false },
  line_items: [
    {
      quantity: 1,
      price_data: { currency: 'usd', unit_amount: 500, product_data: { name: 'Tip for <b>Zoë' } },
    },
  ],
  metadata: { orderId: 'order1' },
  payment_intent_data: { metadata: { orderId: 'order1' } },
  success_url: `${app.url}/done?session={CHECKOUT_SESSION_ID}`,
  cancel_url: `${app.url}/cancelled`,
  ...changes,
});
const open = (changes = {}, options = {}) =>
  stripe.checkout.sessions.create(sessionInput(changes), options);
const read = (id: string) =>
  stripe.checkout.sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] });
const submit = (url: string, outcome: string) =>
  app.fetch(url, { method: 'POST', body: new URLSearchParams({ outcome }) });
const control = (action: string, body: object) =>
  app.fetch(`/__local/stripe/${action}`, {
    method: 'POST',
    body: JSON.stringify({ orderId: 'order1', ...body }),
  });

/** The types of the events delivered so far, each verified by Stripe's own SDK. */
const delivered = () =>
  script.eventsOf(WEBHOOK).map(({ body, headers }) => {
    const secret = app.host.secrets['stripe-webhook-secret'];
    return stripe.webhooks.constructEvent(body, headers['stripe-signature'], secret).type;
  });

async function paid() {
  const { id, url } = await open();
  await app.pay(url);
  script.clear();
  return { id, payment_intent: (await read(id)).payment_intent.id };
}

test('the pay page declines back to the cancel address, then pays once and survives a restart', async () => {
  const { id, url } = await open();
  const html = await (await app.fetch(url)).text();
  expect(html).toContain('Tip for &lt;b&gt;Zoë');
  expect(html).toContain('No card is charged');
  expect((await submit(url, 'declined')).headers.get('location')).toBe(`${app.url}/cancelled`);
  expect(await read(id)).toMatchObject({ status: 'open', payment_status: 'unpaid' });

  const replies = await Promise.all([submit(url, 'paid'), submit(url, 'paid')]);
  for (const reply of replies)
    expect(reply.headers.get('location')).toBe(`${app.url}/done?session=${id}`);
  expect(delivered()).toEqual(['checkout.session.completed']);
  await app.restart();
  expect(await read(id)).toMatchObject({
    status: 'complete',
    payment_status: 'paid',
    amount_total: 500,
    payment_intent: { metadata: { orderId: 'order1' }, latest_charge: { paid: true } },
  });
});

test.each([
  [{ payment_method_types: ['card'] }, 'unknown parameter: payment_method_types'],
  [{ managed_payments: undefined }, 'required for Managed Payments'],
  [{ expires_at: Math.floor(Date.now() / 1000) + 1_700 }, 'at least 30 minutes'],
  [{ metadata: { message: 'x'.repeat(501) } }, 'Invalid metadata.message'],
])('a session that Stripe would refuse is refused (%#)', async (changes, message) => {
  await expect(open(changes)).rejects.toThrow(message);
});

test('an endpoint that the app does not call is refused by name', async () => {
  await expect(stripe.customers.create()).rejects.toThrow('has no POST /v1/customers');
});

test('an idempotency key replays its first result, and refuses other parameters', async () => {
  const options = { idempotencyKey: 'key' };
  app.host.stripe.faults.fail('lost-reply', { times: 1 });
  const first = await open({}, { ...options, maxNetworkRetries: 1 });
  expect((await open({}, options)).id).toBe(first.id);
  expect(app.host.stripe.checkouts.all()).toHaveLength(1);
  await expect(open({ submit_type: 'pay' }, options)).rejects.toMatchObject({
    type: 'StripeIdempotencyError',
  });
});

test.each([
  ['succeeded', 'paid'],
  ['failed', 'unpaid'],
])('a delayed payment completes unpaid, and then has %s', async (outcome, paymentStatus) => {
  const { id } = await open();
  await app.host.stripe.pay('order1', { delayed: true });
  expect(await read(id)).toMatchObject({
    payment_status: 'unpaid',
    payment_intent: { status: 'processing' },
  });
  await app.host.stripe.finishDelayed('order1', outcome);
  expect((await read(id)).payment_status).toBe(paymentStatus);
  expect(delivered().at(-1)).toBe(`checkout.session.async_payment_${outcome}`);
});

test('a checkout past its time expires, and can no longer be paid', async () => {
  const { url } = await open();
  await app.host.stripe.tamper('order1', { expires_at: 1 });
  expect((await submit(url, 'paid')).status).toBe(410);
  expect(delivered()).toEqual(['checkout.session.expired']);
});

test('only an open checkout can be expired, and its pay page then takes nothing', async () => {
  const { id, url } = await open();
  expect((await stripe.checkout.sessions.expire(id)).status).toBe('expired');
  expect([(await app.fetch(url)).status, (await submit(url, 'paid')).status]).toEqual([410, 410]);
  for (const [other, statusCode] of [
    [id, 400],
    [(await paid()).id, 400],
    ['cs_test_none', 404],
  ]) {
    await expect(stripe.checkout.sessions.expire(other)).rejects.toMatchObject({ statusCode });
  }
});

test('refunds add up to the charge and no further, and a failed one gives its money back', async () => {
  const { id, payment_intent } = await paid();
  await stripe.refunds.create({ payment_intent, amount: 200 });
  await expect(stripe.refunds.create({ payment_intent, amount: 301 })).rejects.toThrow('more than');
  expect((await control('refund', {})).status).toBe(200);
  expect((await read(id)).payment_intent.latest_charge).toMatchObject({
    amount_refunded: 500,
    refunded: true,
  });
  expect(await (await control('refund', {})).json()).toMatchObject({
    error: expect.stringContaining('already'),
  });

  await app.host.stripe.failRefund('order1');
  const refunds = await stripe.refunds
    .list({ payment_intent, limit: 1 })
    .autoPagingToArray({ limit: 10 });
  expect(refunds).toMatchObject([
    { amount: 300, status: 'failed' },
    { amount: 200, status: 'succeeded' },
  ]);
});

test('an inquiry moves no funds, a chargeback does and bars refunds, and a win returns them', async () => {
  const { payment_intent } = await paid();
  const move = async (status: string) => {
    script.clear();
    await control('dispute', { status });
    return delivered()
      .map((type) => type.replace('charge.dispute.', ''))
      .sort();
  };
  expect(await move('warning_needs_response')).toEqual(['created']);
  expect(await move('needs_response')).toEqual(['funds_withdrawn', 'updated']);
  await expect(stripe.refunds.create({ payment_intent })).rejects.toMatchObject({
    code: 'charge_disputed',
  });
  expect(await move('won')).toEqual(['closed', 'funds_reinstated']);
  expect((await stripe.disputes.list({ payment_intent })).data).toMatchObject([
    { status: 'won', amount: 500 },
  ]);
});

test('events whose webhooks were lost can be listed and sent again', async () => {
  await paid();
  app.host.stripe.webhooks.mode = 'off';
  await control('refund', { amountCents: 100 });
  expect(delivered()).toEqual([]);
  const { data } = await stripe.events.list({ types: ['charge.refunded'], created: { gte: 1 } });
  expect(data).toMatchObject([{ data: { object: { amount_refunded: 100 } } }]);

  await control('resend', {});
  expect(delivered().sort()).toEqual([
    'charge.refunded',
    'checkout.session.completed',
    'refund.created',
  ]);
});

test('a webhook that the route refuses is sent again', async () => {
  const { url } = await open();
  script.on(WEBHOOK, jest.fn().mockReturnValueOnce({ statusCode: 503 }));
  await app.pay(url);
  expect(delivered()).toHaveLength(2);
});

test.each([
  [429, 'StripeRateLimitError'],
  [500, 'StripeAPIError'],
  ['outage', 'StripeConnectionError'],
])('the fault %s reaches the SDK as a %s', async (fault, type) => {
  app.host.stripe.faults.fail(fault, { endpoint: 'checkout' });
  await expect(open()).rejects.toMatchObject({ type });
  expect((await stripe.events.list()).data).toEqual([]);
});

test('the rate limit counts each endpoint apart', async () => {
  const now = jest.spyOn(performance, 'now').mockReturnValue(0);
  app.host.stripe.faults.ratePerSecond = 1;
  const { id } = await open();
  await expect(open()).rejects.toMatchObject({ statusCode: 429 });
  expect((await read(id)).id).toBe(id);
  now.mockReturnValue(1_000);
  expect((await open()).status).toBe('open');
  now.mockRestore();
});

test('a control for an unknown order, or with bad input, says what is wrong', async () => {
  expect((await control('refund', { orderId: 'nothing' })).status).toBe(404);
  expect(await (await control('refund', { amountCents: 1.5 })).json()).toMatchObject({
    error: expect.stringContaining('amountCents'),
  });
});
