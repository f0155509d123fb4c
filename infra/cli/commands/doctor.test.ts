import { LambdaClient } from '@aws-sdk/client-lambda';
import { SNSClient } from '@aws-sdk/client-sns';
import { SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { devNull } from 'node:os';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { migrations } from '#functions/migrations/list';
import { runMigrations } from '#functions/migrations/run';
import { changeLocale } from '#functions/settings/change-locale';
import { connectSlot } from '#functions/store/entities/payees';
import { stripeRefusalSlot } from '#functions/store/entities/stripe-refusal';
import { overwrite } from '#functions/store/table';
import { stripeEventTypes } from '#shared/contracts/triggers';
import { newClerkKey } from '../../../test/cloud/fake-vendors';
import { goodSettings, useOperator } from '../../../test/cloud/use-operator';
import { clerkKeyFingerprint } from '../../aws/clerk-instance';
import { sha256 } from '../sha256';

const operator = useOperator();
const doctor = () => operator.run(['doctor']);
const store = (name, Value) => operator.account.parameters.set(`/ovation/prod/${name}`, { Value });
let site, secretInUse, lambda, sns, sqs;

/** The two routes that the doctor calls. */
async function startSite() {
  const server = createServer(async (request, response) => {
    if (request.url === '/api/public/config') {
      const clerkPublishableKey = goodSettings.CLERK_PUBLISHABLE_KEY;
      return response.end(
        JSON.stringify({ orgId: '', appUrl: '', socketUrl: '', clerkPublishableKey }),
      );
    }
    const signature = request.headers['stripe-signature'];
    const verifying = Stripe.webhooks.constructEventAsync(
      await text(request),
      signature,
      secretInUse,
    );
    response
      .writeHead(
        await verifying.then(
          () => 200,
          () => 400,
        ),
      )
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

const triggerOutputs = {
  StripeMode: 'live',
  TableName: 'table',
  PaymentDeadLetters: 'payment-queue',
  FoldDeadLetters: 'fold-queue',
  AlarmTopic: 'topic',
};

beforeEach(async () => {
  site = await startSite();
  const AppUrl = `http://127.0.0.1:${site.address().port}`;
  operator.vendors.clerk.domain = '127.0.0.1';
  operator.account.addStack('ovation-prod-gateway', {
    AppUrl,
    CdnDomain: 'cdn.example',
    ClerkKeyFingerprint: clerkKeyFingerprint(operator.vendors.clerk.key.pem),
  });
  operator.account.addStack('ovation-prod-triggers', triggerOutputs);
  secretInUse = 'whsec_current';
  store('stripe-secret-key', 'sk_live_stripeKey');
  store('clerk-secret-key', 'sk_live_clerkKey');
  store('stripe-webhook-secret', secretInUse);
  operator.vendors.endpoints.push({
    status: 'enabled',
    url: `${AppUrl}/api/webhooks/stripe`,
    enabled_events: [...stripeEventTypes],
    metadata: {
      ovation_stage: '123456789012/eu-west-1/prod',
      fingerprint: sha256(secretInUse).slice(0, 16),
    },
  });
  lambda = mockClient(LambdaClient).resolves({
    AccountLimit: { UnreservedConcurrentExecutions: 1000 },
  });
  sns = mockClient(SNSClient).resolves({
    Subscriptions: [{ SubscriptionArn: 'arn:aws:sns:topic:1' }],
  });
  await operator.onTable('table', runMigrations);
  sqs = mockClient(SQSClient).resolves({ Attributes: { ApproximateNumberOfMessages: '0' } });
});

afterEach(() => site.close().closeAllConnections());

test('a healthy stage is ready', async () => {
  const { printed, exitCode } = await doctor();
  expect(printed.match(/^ok /gm)).toHaveLength(15);
  expect([exitCode, printed.split('\n').at(-1)]).toEqual([0, 'Ready for a show.']);
});

test('an account that settles in another currency than the show gets a warning', async () => {
  await operator.onTable('table', () => changeLocale({ currency: 'jpy' }));
  const { printed, exitCode } = await doctor();
  expect(printed).toMatch(/^WARN {2}Currency: The show charges in JPY, but Stripe settles in USD/m);
  expect(operator.vendors.stripe.checkouts).toMatchObject([{ session: { currency: 'jpy' } }]);
  expect(exitCode).toBe(0);
});

test.each([
  ['manual', [], /^ok {4}Stripe Connect: Accounts and transfers/m],
  ['daily', [], /^WARN {2}Stripe Connect: .*to your bank daily.*\n.*manual/m],
  ['manual', ['/v1/transfers'], /^FAIL {2}Stripe Connect: .*permissions/m],
])(
  'Connect with %s payouts, and a key that lacks %j, gives %s',
  async (interval, forbidden, finding) => {
    await operator.onTable('table', () => overwrite(connectSlot(), { enabled: true }));
    operator.vendors.payoutInterval = interval;
    operator.vendors.stripe.standing.forbidden = forbidden;
    expect((await doctor()).printed).toMatch(finding);
  },
);

test('a stage that takes live payments is not rehearsed on', async () => {
  expect(await operator.run(['doctor', '--rehearse'])).toEqual({
    exitCode: 1,
    printed: expect.stringContaining('Rehearse on a stage with test keys'),
  });
});

test('an unfinished migration is named, with the command for this stage and its settings', async () => {
  migrations.push({ id: 'test', summary: 'Filling a test index', partition: 'GUESTS' });
  const { printed } = await operator
    .run(['doctor', '--stage', 'prod'])
    .finally(() => migrations.pop());
  expect(printed).toMatch(/^WARN {2}Stored data: .*Filling a test index\.\n.*"ovation deploy /m);
  expect(printed).toContain(`Run "ovation deploy --stage prod --settings ${devNull}".`);
});

test('a new account on test keys works, with a remedy for each warning', async () => {
  store('stripe-secret-key', 'sk_test_stripeKey');
  store('clerk-secret-key', 'sk_test_clerkKey');
  operator.account.addStack('ovation-prod-triggers', { ...triggerOutputs, StripeMode: 'test' });
  lambda.resolves({ AccountLimit: { UnreservedConcurrentExecutions: 10 } });
  sns.resolves({ Subscriptions: [{ SubscriptionArn: 'PendingConfirmation' }] });

  const { printed, exitCode } = await doctor();
  expect(exitCode).toBe(0);
  expect(printed.match(/(?<=^WARN {2})[^:]+/gm)).toEqual([
    'Stripe key',
    'Clerk keys',
    'Lambda concurrency',
    'Alarm mail',
  ]);
  expect(printed).toMatch(/Only 10 functions.*\n.*request-service-quota-increase/);
});

test.each([
  [1, /^WARN.*refused to open a checkout: Too small\.\n {6}Raise the minimum tip/m],
  [25, /Ready for a show/],
])('a refusal that a buyer met %i hours ago gives %s', async (hours, finding) => {
  const at = new Date(Date.now() - hours * 3_600_000).toISOString();
  const latest = { at, action: 'open a checkout', code: 'amount_too_small', cause: 'Too small.' };
  await operator.onTable('table', () => overwrite(stripeRefusalSlot(), { latest }));
  expect((await doctor()).printed).toMatch(finding);
});

const stripe = () => operator.vendors.stripe;
const endpoint = () => operator.vendors.endpoints[0];

test.each([
  ['Stripe does not accept', () => operator.vendors.revoked.push('sk_live_stripeKey')],
  ['Clerk does not accept', () => operator.vendors.revoked.push('sk_live_clerkKey')],
  ['CLERK_JWT_KEY came from another instance', () => (operator.vendors.clerk.key = newClerkKey())],
  ['only on example.org and its subdomains', () => (operator.vendors.clerk.domain = 'example.org')],
  ["not serve Clerk's keys.*403", () => (operator.vendors.clerk.frontendApiStatus = 403)],
  ['refused to open a checkout: Your account', () => (stripe().standing.activated = false)],
  ['refused to read a payment', () => stripe().standing.forbidden.push('GET /v1/checkout')],
  ['refused to list disputes', () => stripe().standing.forbidden.push('disputes')],
  ['would not be booked.*108 cents', () => (stripe().tampering.amount_total = 108)],
  ['book only live payments', () => store('stripe-secret-key', 'sk_test_stripeKey')],
  ['no endpoint whose signing secret', () => store('stripe-webhook-secret', 'whsec_other')],
  ['endpoint is disabled', () => (endpoint().status = 'disabled')],
  ['points to https://old.example.com', () => (endpoint().url = 'https://old.example.com')],
  ['does not send checkout.session.completed', () => endpoint().enabled_events.shift()],
  ['answers 400 to a signed event', () => (secretInUse = 'whsec_stale')],
  ['does not answer', () => site.close()],
  [
    'site is UPDATE_ROLLBACK_COMPLETE',
    () => operator.account.addStack('ovation-prod-site', {}, 'UPDATE_ROLLBACK_COMPLETE'),
  ],
  [
    'Payment dead letters: 3 waiting',
    () =>
      sqs
        .onAnyCommand({ QueueUrl: 'payment-queue' })
        .resolves({ Attributes: { ApproximateNumberOfMessages: '3' } }),
  ],
  ['could not run: not authorized', () => lambda.rejects(new Error('not authorized'))],
])(
  'it fails with "%s", says how to mend it, and still runs every check',
  async (found, breakIt) => {
    breakIt();
    const { printed, exitCode } = await doctor();
    expect(exitCode).toBe(1);
    expect(printed).toMatch(new RegExp(`^FAIL.*${found}.*\\n {6}\\w`, 'm'));
    expect(printed.match(/^(ok|WARN|FAIL) /gm)).toHaveLength(15);
    expect(printed).not.toMatch(/sk_|whsec_/);
  },
);

test('it warns of a key that may not read the balance', async () => {
  stripe().standing.forbidden.push('balance');
  expect(await doctor()).toEqual({
    exitCode: 0,
    printed: expect.stringMatching(/^WARN.*card fees stay estimates/m),
  });
});

test("Clerk's Frontend API with no DNS record is told from one with no certificate", async () => {
  const withoutTls = { CLERK_JWKS_URL: operator.vendors.url.replace('http', 'https') };
  expect(await operator.run(['doctor'], withoutTls)).toEqual({
    exitCode: 1,
    printed: expect.stringMatching(/FAIL.*clerk.example.com has no valid cert.*\n.*Deploy the/),
  });

  const { fetch } = globalThis;
  const unresolved = new TypeError('fetch failed', { cause: { code: 'ENOTFOUND' } });
  const fetching = jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, init) =>
      String(url).endsWith('jwks.json') ? Promise.reject(unresolved) : fetch(url, init),
    );
  expect(await doctor().finally(() => fetching.mockRestore())).toEqual({
    exitCode: 1,
    printed: expect.stringMatching(/FAIL.*clerk.example.com has no DNS record.*\n.*CNAME/),
  });
});

test('a stage that does not name its signing key is asked to deploy again', async () => {
  const AppUrl = `http://127.0.0.1:${site.address().port}`;
  operator.account.addStack('ovation-prod-gateway', { AppUrl, CdnDomain: 'cdn.example' });
  expect(await doctor()).toEqual({
    exitCode: 0,
    printed: expect.stringMatching(/WARN {2}Clerk keys.*signing key.*\n.*ovation deploy/),
  });
});

test('a stage that was never deployed is named', async () => {
  expect(await operator.run(['doctor', '--stage', 'trial'])).toEqual({
    exitCode: 1,
    printed: expect.stringContaining(
      'no finished deploy of stage trial in account 123456789012, eu-west-1',
    ),
  });
});
