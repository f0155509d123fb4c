import { jest } from '@jest/globals';
import { auditProblems, ledgerOf, times } from '../../test/books';
import { setCalendar } from '../../test/ledger-reading';
import { batchFor, dueOf, onboard } from '../../test/payouts';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';

const app = useApp();
let ada, owner, stripe, key, orderId;
const press = (body, idempotencyKey?) =>
  owner.attempt('POST /api/admin/transfers', { body, idempotencyKey });
const outcomeOf = async (body, idempotencyKey?) =>
  (await press(body, idempotencyKey)).body.outcomes[0];
const sent = () => stripe.connect.transfers().map(({ amount }) => amount);
const statements = async () =>
  (await app.idle(), await owner.api('GET /api/admin/guests/{id}/statements', { params: ada }))
    .statements;

/** Runs the sweep a day later, when Stripe has forgotten its idempotency keys. */
async function sweepNextDay() {
  await app.idle();
  await app.host.replays.clear();
  setCalendar(Date.now() + 25 * 3_600_000);
  try {
    await app.sweep();
  } finally {
    jest.useRealTimers();
  }
}

beforeEach(async () => {
  [owner, stripe] = [await app.owner(), app.host.stripe];
  ada = await app.hostingGuest({ name: 'Ada', sharePercent: 70 });
  ({ orderId } = await app.tip(ada.id, { amountCents: 1_000 }));
  key = await onboard(app, ada);
});
afterEach(async () => expect(await auditProblems(app)).toEqual([]));

test('one press pays everyone who is ready, and explains the others', async () => {
  const [ben, cy, di] = [
    await app.hostingGuest('Ben'),
    await app.hostingGuest('Cy'),
    await app.hostingGuest('Di'),
  ];
  for (const { id } of [ben, cy, di]) await app.tip(id);
  await onboard(app, ben, { confirm: false });
  await onboard(app, cy);
  await stripe.connect.setStage(cy.id, 'unfinished');

  const { outcomes } = (await press(await batchFor(app))).body;
  expect(outcomes).toMatchObject([
    {
      statement: {
        amountCents: 700,
        transfer: { status: 'paid', stripeId: expect.stringMatching(/^tr_/) },
      },
    },
    { problem: { code: 'account_unconfirmed' } },
    { problem: { message: 'Cy has not finished setting up their Stripe account.' } },
    { problem: { code: 'no_account' } },
  ]);
  expect(stripe.connect.transfers()).toMatchObject([
    { amount: 700, destination: stripe.connect.recipientOf(ada.id).account.id },
  ]);
  expect([(await dueOf(app, ada)).stars, (await dueOf(app, cy)).stars]).toEqual([0, 500]);
});

test('double clicks and other admins pay once, even when enough is owed to pay twice', async () => {
  const body = await batchFor(app);
  await app.tip(ada.id, { amountCents: 5_000 });
  await times(6, (index) => press(body, `key ${index % 2}`));
  await sweepNextDay();
  expect(sent()).toEqual([700]);
  expect(await statements()).toMatchObject([{ transfer: { status: 'paid' } }]);
});

test.each(['lost-reply', 'outage', 500, 429])(
  'a transfer that meets a %s is made once, by a retry or the sweep a day later',
  async (fault) => {
    const body = await batchFor(app);
    stripe.webhooks.mode = 'off';
    stripe.faults.fail(fault, { endpoint: 'POST /v1/transfers' });
    expect((await outcomeOf(body, 'press')).statement.transfer.status).toBe('sending');
    expect((await dueOf(app, ada)).stars).toBe(0);

    stripe.faults.clear();
    await sweepNextDay();
    expect((await outcomeOf(body, 'press')).statement.transfer.status).toBe('paid');
    expect(sent()).toEqual([700]);
  },
);

test.each([
  [1, 'before'],
  [1, 'after'],
  [2, 'before'],
  [2, 'after'],
  [3, 'before'],
  [3, 'after'],
])('a crash at write %i, %s it lands, ends in one transfer', async (step, when) => {
  const body = await batchFor(app);
  stripe.webhooks.mode = 'off';
  await app.host.stream.pause();
  let commits = 0;
  const restore = interceptTable(async ({ command, send }) => {
    if (command !== 'TransactWriteItemsCommand' || ++commits !== step) return send();
    if (when === 'after') await send();
    throw new Error('A crash');
  });
  const { status } = await press(body, 'press');
  restore();
  app.host.stream.resume();
  expect(status).toBe(500);

  await sweepNextDay();
  expect(sent()).toEqual(step === 1 && when === 'before' ? [] : [700]);
  await press(body, 'press');
  expect(sent()).toEqual([700]);
  expect(await statements()).toMatchObject([{ transfer: { status: 'paid' } }]);
});

test('too little balance is explained, and leaves the stars owed for the next press', async () => {
  await stripe.balance.add({ type: 'payout', amount: -900, currency: 'usd' });
  const body = await batchFor(app);
  expect((await outcomeOf(body, 'first')).problem.message).toMatch(/balance is too low/);
  expect(await statements()).toEqual([]);
  const { due } = await owner.api('GET /api/admin/payouts', { query: { page: 1 } });
  expect(due).toMatchObject([
    { amountCents: 700, account: { problem: expect.stringMatching(/too low/) } },
  ]);

  await stripe.balance.add({ type: 'topup', amount: 900, currency: 'usd' });
  expect((await outcomeOf(body, 'first')).problem.code).toBe('transfer_failed');
  expect((await outcomeOf(body, 'second')).statement.amountCents).toBe(700);
  expect(sent()).toEqual([700]);
});

test.each(['GET /v1/transfers', 'POST /v1/transfers', '/v2/core/accounts'])(
  'a key without the right to %s leaves the stars owed',
  async (endpoint) => {
    stripe.standing.forbidden = [endpoint];
    expect((await outcomeOf(await batchFor(app))).problem.message).toMatch(/permissions/);
    expect((await dueOf(app, ada)).amountCents).toBe(700);
  },
);

test('a reversal returns its part of the stars, with or without its webhook, at their old share', async () => {
  await press(await batchFor(app));
  await stripe.connect.reverse(ada.id, 233);
  expect(await dueOf(app, ada)).toMatchObject({ stars: 333, amountCents: 233 });
  expect(await statements()).toMatchObject([
    { amountCents: 700, transfer: { status: 'paid', returnedCents: 233 } },
  ]);

  await owner.api('PUT /api/guests/{id}', {
    params: ada,
    body: { sharePercent: 50, shareAppliesTo: 'future' },
  });
  stripe.webhooks.mode = 'off';
  await stripe.connect.reverse(ada.id);
  await app.sweep();
  await stripe.webhooks.deliver(stripe.connect.events());
  expect(await dueOf(app, ada)).toMatchObject({ stars: 1_000, amountCents: 700 });
  expect(await statements()).toMatchObject([{ transfer: { status: 'reversed' } }]);
  const returns = (await ledgerOf(app)).filter(({ metadata }) => metadata.kind === 'payout-return');
  expect(returns.map(({ metadata }) => metadata.amountCents)).toEqual([-467, -233]);
  expect((await app.visitor().api('GET /api/guest/earnings', { query: key })).paidCents).toBe(0);
});

test('money that is due with no stars is sent once, and is due again when it is reversed', async () => {
  await stripe.balance.add({ type: 'topup', amount: 5_000, currency: 'usd' });
  await owner.api('POST /api/guests/{id}/clear-stars', { params: ada, body: {} });
  const share = { sharePercent: 100, shareAppliesTo: 'future' } as const;
  await owner.api('PUT /api/guests/{id}', { params: ada, body: share });
  await stripe.refund(orderId);
  await app.tip(ada.id, { amountCents: 1_000 });

  const body = await batchFor(app);
  await times(2, (index) => press(body, `key ${index}`));
  expect(sent()).toEqual([300]);
  await stripe.connect.reverse(ada.id, 100);
  expect(await dueOf(app, ada)).toMatchObject({ stars: 0, amountCents: 100 });
});

test('flagged stars are not sent unless the admin includes them', async () => {
  await app.tip(ada.id, { amountCents: 500 });
  await stripe.balance.add({ type: 'topup', amount: 5_000, currency: 'usd' });
  const before = await batchFor(app);
  await stripe.dispute(orderId, 'warning_needs_response');
  await app.idle();
  expect((await outcomeOf(before)).problem.code).toBe('fewer_owed');
  await press(await batchFor(app));
  await press(await batchFor(app, { includeFlagged: true }));
  expect(sent()).toEqual([350, 700]);
});

test('a transfer that has not been made is called off once its account is dropped', async () => {
  stripe.faults.fail(500, { endpoint: 'POST /v1/transfers' });
  await press(await batchFor(app));
  stripe.faults.clear();
  await owner.api('DELETE /api/admin/guests/{id}/account', { params: ada });
  await sweepNextDay();
  expect([sent(), (await dueOf(app, ada)).amountCents]).toEqual([[], 700]);
});

test('nothing is sent while Connect is off', async () => {
  await owner.api('PUT /api/admin/payouts/connect', { body: { enabled: false } });
  expect((await outcomeOf(await batchFor(app))).problem.code).toBe('connect_off');
});
