import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from '../../test/app';
import { deployedFunctions } from '../../test/cloud/deployed-functions';
import { deniedCalls } from '../../test/cloud/policy-check';
import { runOvation } from '../../test/cloud/run-ovation';
import { restOfShow } from '../../test/cloud/show-night';
import { standInSecrets } from '../local/environment';
import { functionIds, functionSpecs } from './function-list';

// The tests follow one another through a show, and the last ones judge the calls that it made.
jest.setTimeout(600_000);

const workDir = mkdtempSync(join(tmpdir(), 'ovation-synth-'));
const outDir = join(workDir, 'cdk.out');
const secrets = {
  STRIPE_SECRET_KEY: 'sk_test_notForTemplates',
  CLERK_SECRET_KEY: 'sk_test_norForBundles',
};
const app = new App();
let deployed;
let show;

beforeAll(async () => {
  const synthesis = await runOvation(workDir, ['deploy', '--dry-run', '--stage', 'local'], secrets);
  if (synthesis.exitCode !== 0) throw new Error(synthesis.stderr);
  await app.start({
    functions: async (local) => (deployed = await deployedFunctions(outDir, local)),
  });
});

afterAll(async () => {
  await app.stop();
  rmSync(workDir, { recursive: true });
});

describe('what is deployed', () => {
  function filesHolding(pattern) {
    const files = readdirSync(outDir, { recursive: true }).filter((file) =>
      /\.(m?js|html|css|json)$/.test(file),
    );
    return files.filter((file) => pattern.test(readFileSync(join(outDir, file), 'utf8')));
  }
  const bundlesHolding = (text) =>
    functionIds.filter((id) => readFileSync(deployed.assembly.function(id).bundle).includes(text));
  const functionsThat = (...abilities) =>
    functionSpecs
      .filter((spec) => abilities.some((each) => spec.abilities.includes(each)))
      .map(({ id }) => id);

  test('holds no local route, stand-in or secret, in a template, a function or the web app', () => {
    expect(filesHolding(/data-overlay/).length).toBeGreaterThan(0);
    expect(filesHolding(/__local|stand-in|_standin|clerkstandin|S3RVER|dynalite/)).toEqual([]);
    expect(filesHolding(new RegExp(Object.values(secrets).join('|')))).toEqual([]);
  });

  test("carries Stripe's and Clerk's SDKs only where they are called", () => {
    expect(bundlesHolding('api.stripe.com')).toEqual(functionsThat('stripe', 'verifies-webhooks'));
    expect(bundlesHolding('@clerk/backend@')).toEqual(functionsThat('signs-in'));
  });

  test("carries SSM's SDK only where a secret is needed", () => {
    expect(bundlesHolding('AmazonSSM')).toEqual(
      functionsThat('stripe', 'verifies-webhooks', 'signs-in'),
    );
  });
});

describe('on those bundles, with the environment of their templates', () => {
  test('a viewer buys and sends stars, a visitor tips, and the overlay gets both', async () => {
    const owner = await app.owner();
    const guest = await app.hostingGuest('Ada');
    const { key } = await app.overlay();
    const viewer = await app.as('viewer', { name: 'Vic' });
    const [overlay] = await Promise.all([app.socket({ key }), owner.socket(), viewer.socket()]);
    overlay.send();
    await overlay.next('pong');

    const purchase = await app.buyStars(viewer);
    const { stars } = (await viewer.api('GET /api/users/me')).user;
    const gift = { guestId: guest.id, stars: 100, message: 'Bravo' };
    expect((await viewer.api('POST /api/stars/send', { body: gift })).balance).toBe(stars - 100);
    await app.idle();
    await app.tip(guest.id, { amountCents: 500, name: 'Pat' });

    expect(await app.alerts()).toMatchObject([
      { seq: 1, stars: 100, message: 'Bravo' },
      { seq: 2, stars: 500, name: 'Pat' },
    ]);
    await overlay.flush();
    expect(overlay.events.flatMap((event) => event.alerts ?? []).map(({ seq }) => seq)).toEqual([
      1, 2,
    ]);
    expect((await app.visitor().api('GET /api/public/show')).guests).toMatchObject([
      { accumulatedStars: 600 },
    ]);
    show = { app, owner, viewer, guest, key, overlay, purchase };
  });

  test('with webhooks off, the return page books a payment and the sweep its refund', async () => {
    app.host.stripe.webhooks.mode = 'off';
    const { orderId } = await app.tip(show.guest.id);
    const { order } = await app
      .visitor()
      .api('GET /api/public/orders/{id}', { params: { id: orderId } });
    expect(order.status).toBe('paid');

    await app.host.stripe.refund(orderId, 100);
    await app.sweep();
    expect((await app.visitor().api('GET /api/public/show')).guests).toMatchObject([
      { accumulatedStars: 1_000 },
    ]);
    app.host.stripe.webhooks.mode = 'on';
  });

  test("a route that only reads can register a user's first visit", async () => {
    const { id } = await app.host.clerk.signIn({ email: 'first@example.com', name: 'First' });
    const newcomer = app.visitor({ token: app.host.clerk.token(id) });
    expect((await newcomer.attempt('GET /api/admin/pricing')).status).toBe(403);
    const { users } = await show.owner.api('GET /api/admin/users');
    expect(users.map((user) => user.id)).toContain(id);
  });

  test('the API refuses a call that did not come through the CDN', async () => {
    const event = { headers: {}, requestContext: { http: { method: 'GET' } } };
    const context = { getRemainingTimeInMillis: () => 1_000 };
    const reply = await deployed.invoke('routes/organization/get-config', event, context);
    expect(reply.statusCode).toBe(403);
  });

  test('the rest of a show works, and every function has run', async () => {
    await restOfShow(show, (id) => deployed.runner.invoked.has(id));
    expect(functionIds.filter((id) => !deployed.runner.invoked.has(id))).toEqual([]);
    expect(await show.owner.api('GET /api/admin/audit')).toMatchObject({ ok: true });
  });

  test('no function failed, and no log holds a secret or a token', () => {
    const { failures, logs } = deployed.runner;
    expect(failures).toEqual([]);
    // A failure that a function survives, such as a push with no address, shows only here.
    expect(logs.filter((line) => line.includes('"level":"ERROR"'))).toEqual([]);
    const hidden = [...Object.values(standInSecrets), show.owner.token, show.key];
    expect(logs.filter((line) => hidden.some((secret) => line.includes(secret)))).toEqual([]);
  });
});

describe("by each function's synthesized policy", () => {
  const statementsOf = (id) => deployed.assembly.function(id).statements;

  test('every AWS call that it made is allowed', async () => {
    expect(deployed.calls().length).toBeGreaterThan(functionIds.length);
    expect(await deniedCalls(deployed.calls(), statementsOf)).toEqual([]);
  });

  test.each([
    ['routes/stars/send-stars', 'dynamodb:UpdateItem'],
    ['routes/settings/get-pricing', 'dynamodb:PutItem'],
    ['routes/payments/start-donation', 'ssm:GetParameter'],
    ['routes/payments/receive-stripe-webhook', 'events:PutEvents'],
    ['routes/media/start-upload', 's3:PutObject'],
    ['routes/media/get-video-file', 's3:GetObject'],
    ['routes/transactions/run-audit', 'dynamodb:Scan'],
    ['triggers/fold', 'execute-api:ManageConnections'],
  ])('the check fails once %s loses %s', async (id, action) => {
    const weakened = statementsOf(id).filter(({ Action }) => ![Action].flat().includes(action));
    const calls = deployed.calls().filter(({ caller }) => caller === id);
    expect(await deniedCalls(calls, () => weakened)).toContainEqual(
      expect.stringContaining(action),
    );
  });
});
