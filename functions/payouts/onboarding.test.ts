import { limits } from '#shared/limits';
import { times } from '../../test/books';
import { linkOf, onboard } from '../../test/payouts';
import { useApp } from '../../test/use-app';

const app = useApp();
let ada, owner, query, connect;
const details = { country: 'de', email: 'ada@example.com', language: 'pt' };
const start = (body: object = details) =>
  app.visitor().attempt('POST /api/guest/account', { query, body });
const own = () => app.visitor().api('GET /api/guest/account', { query });
const confirm = (accountId) =>
  owner.attempt('PUT /api/admin/guests/{id}/account', { params: ada, body: { accountId } });
const turnOn = () => owner.api('PUT /api/admin/payouts/connect', { body: { enabled: true } });
const accountId = () => connect.recipientOf(ada.id).account.id;

beforeEach(async () => {
  [ada, owner, connect] = [
    await app.hostingGuest('Ada'),
    await app.owner(),
    app.host.stripe.connect,
  ];
  query = await linkOf(app, ada);
});

test('Connect is off until the producer turns it on', async () => {
  expect(await own()).toEqual({ enabled: false, account: null });
  expect((await start()).body.code).toBe('connect_off');
});

test('a guest goes through each state with one account, and Stripe never gets their key', async () => {
  await turnOn();
  expect((await start({})).body.error).toMatch(/country and your email/);
  const { url } = (await start()).body;
  expect((await app.fetch(url)).status).toBe(200);
  expect((await app.fetch(url)).headers.get('location')).toBe(`${app.url}/earnings?from=stripe`);
  expect((await start({})).status).toBe(200);
  expect(connect.recipients.all()).toMatchObject([{ country: 'DE' }]);
  expect(JSON.stringify(connect.recipients.all())).not.toContain(query.key);

  expect((await own()).account).toEqual({ state: 'unfinished', confirmed: false });
  expect((await confirm(accountId())).body.code).toBe('account_unfinished');
  for (const [stage, state] of [
    ['pending', 'pending'],
    ['rejected', 'rejected'],
    ['active', 'ready'],
  ]) {
    await connect.setStage(ada.id, stage);
    expect((await own()).account.state).toBe(state);
  }
});

test('an admin confirms only the account that they saw', async () => {
  await onboard(app, ada, { confirm: false });
  const { account } = await owner.api('GET /api/admin/guests/{id}/account', { params: ada });
  expect(account).toMatchObject({
    name: 'Augusta Ada King',
    email: 'guest@example.com',
    country: 'US',
  });
  await owner.api('DELETE /api/admin/guests/{id}/account', { params: ada });
  await onboard(app, ada, { confirm: false });
  expect((await confirm(account.id)).body.code).toBe('account_changed');
});

test("a link cannot change a confirmed account without the admin's looking again", async () => {
  query = await onboard(app, ada);
  expect((await start()).body.code).toBe('account_done');
  expect((await own()).account.confirmed).toBe(true);
  await connect.setStage(ada.id, 'unfinished');
  expect((await start({})).status).toBe(200);
  await connect.setStage(ada.id, 'active');
  expect((await own()).account).toEqual({ state: 'ready', confirmed: false });
});

test('an unsupported country is explained to both, and another can be given', async () => {
  await turnOn();
  expect((await start({ ...details, country: 'BR' })).body.code).toBe('account_unsupported');
  const { due } = await owner.api('GET /api/admin/payouts', { query: { page: 1 } });
  expect(due[0].account.state).toBe('unsupported');
  expect((await start()).status).toBe(200);
});

test("a refusal of the show's own Stripe account is not passed on to a guest", async () => {
  await turnOn();
  app.host.stripe.standing.connect = false;
  expect((await start()).body.error).toBe(
    "Stripe could not set this up. Please tell the show's producer.",
  );
});

test("one link can spend only so many of Stripe's calls", async () => {
  query = await onboard(app, ada);
  const { calls } = app.host.stripe.faults;
  calls.clear();
  // Enough to pass the limit even if an hour ends in between.
  const replies = await times(2 * limits.accountCallsPerHour + 5, own);
  expect(replies.at(-1).account.state).toBe('ready');
  expect(calls.get('GET /v2/core/accounts/{id}')).toBeLessThanOrEqual(
    2 * limits.accountCallsPerHour,
  );
});
