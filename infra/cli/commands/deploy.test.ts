import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { PutParameterCommand } from '@aws-sdk/client-ssm';
import { mockClient } from 'aws-sdk-client-mock';
import { migrations } from '#functions/migrations/list';
import { readMarkSlot } from '#functions/store/entities/moderation';
import { overwrite } from '#functions/store/table';
import { stripeEventTypes } from '#shared/contracts/triggers';
import { newClerkKey } from '../../../test/cloud/fake-vendors';
import { useOperator } from '../../../test/cloud/use-operator';
import { synthesize } from '../../aws/synthesize';
import { runCdk } from '../deploy/cdk';
import { Refusal } from '../refusal';
import { sha256 } from '../sha256';

// infra/aws tests the assembly. CDK needs a real account, so here it only leaves its traces.
jest.mock('../../aws/synthesize', () => ({ synthesize: jest.fn() }));
jest.mock('../deploy/cdk', () => ({ runCdk: jest.fn() }));

const operator = useOperator();
const deploy = (settings, ...flags) => operator.run(['deploy', ...flags], settings);
const stored = (name, stage = 'prod') =>
  operator.account.parameters.get(`/ovation/${stage}/${name}`);
const cdkCommands = () => runCdk.mock.calls.map(([, [command]]) => command);
const lastStage = () => synthesize.mock.lastCall[0];

beforeEach(() => {
  synthesize.mockReset().mockImplementation(({ region }, directory) => ({
    directory,
    stacks: [{ environment: { region }, requiresBootstrapStackVersion: 6 }],
  }));
  runCdk.mockReset().mockImplementation((_, [command]) => {
    const { parameters, addStack } = operator.account;
    if (command === 'bootstrap')
      return parameters.set('/cdk-bootstrap/hnb659fds/version', { Value: '30' });
    const { name, domain, firewall, restoredTable } = lastStage();
    const CdnDomain = `${name}.cloudfront.example`;
    addStack(`ovation-${name}-gateway`, {
      AppUrl: `https://${domain?.name ?? CdnDomain}`,
      CdnDomain,
    });
    addStack(`ovation-${name}-triggers`, {
      TableName: restoredTable?.name ?? `ovation-${name}-data-TableCD-1`,
    });
    if (firewall) addStack(`ovation-${name}-firewall`);
  });
});

test('a first deploy bootstraps, stores secrets, deploys, registers the webhook and prints addresses', async () => {
  const { printed, exitCode } = await deploy();

  expect(exitCode).toBe(0);
  expect(cdkCommands()).toEqual(['bootstrap', 'deploy']);
  const [endpoint] = operator.vendors.endpoints;
  expect(endpoint).toMatchObject({
    url: 'https://prod.cloudfront.example/api/webhooks/stripe',
    enabled_events: stripeEventTypes,
  });
  const originSecret = stored('origin-secret').Value;
  const secrets = {
    'stripe-secret-key': 'sk_test_stripeKey',
    'clerk-secret-key': 'sk_test_clerkKey',
    'stripe-webhook-secret': endpoint.secret,
    'origin-secret': originSecret,
  };
  const [, args, parameter] = runCdk.mock.lastCall;
  for (const [name, Value] of Object.entries(secrets)) {
    expect(stored(name)).toEqual({ Type: 'SecureString', Value });
    expect(JSON.stringify([printed, args, lastStage()])).not.toContain(Value);
  }
  expect(stored('origin-secret-sha256')).toEqual({ Type: 'String', Value: sha256(originSecret) });
  expect(parameter).toBe(`ovation-prod-gateway:OriginSecret=${originSecret}`);
  expect(printed).toContain('https://prod.cloudfront.example/admin/dashboard');
});

test('a second deploy keeps the bootstrap, the secrets and the endpoint', async () => {
  await deploy();
  const endpoints = JSON.stringify(operator.vendors.endpoints);
  operator.account.ssm.resetHistory();

  expect((await deploy()).exitCode).toBe(0);
  expect(cdkCommands()).toEqual(['bootstrap', 'deploy', 'deploy']);
  expect(operator.account.ssm.commandCalls(PutParameterCommand)).toEqual([]);
  expect(JSON.stringify(operator.vendors.endpoints)).toBe(endpoints);
});

test('a deploy runs migrations once the stacks are in place, and the next resumes one that failed', async () => {
  await operator.onTable('ovation-prod-data-TableCD-1', () =>
    overwrite(readMarkSlot('s', 'a'), 'a'),
  );
  const deploysSeen = [];
  const migrate = async () => {
    deploysSeen.push(cdkCommands().filter((command) => command === 'deploy').length);
    if (deploysSeen.length === 1) throw new Refusal('An injected fault');
  };
  migrations.push({ id: 'test', summary: 'Visiting marks', partition: 'READ', migrate });
  try {
    expect((await deploy()).exitCode).toBe(1);
    expect((await deploy()).printed).toContain('Visiting marks: 1 in all, done.');
    await deploy();
  } finally {
    migrations.pop();
  }
  expect(deploysSeen).toEqual([1, 2]);
});

test('a first deploy sets the locale from its settings, and a later one only says that it differs', async () => {
  await deploy({ CURRENCY: 'JPY', SHOW_TIME_ZONE: 'Asia/Tokyo' });
  expect(operator.vendors.stripe.checkouts).toMatchObject([{ session: { currency: 'jpy' } }]);
  const { printed } = await deploy({ CURRENCY: 'eur', SHOW_TIME_ZONE: 'UTC' });
  expect(printed).toContain('CURRENCY is eur, but the show keeps jpy');
  expect(printed).toContain('SHOW_TIME_ZONE is UTC, but the show keeps Asia/Tokyo');
});

test('a deploy that CDK gave up is finished by the next', async () => {
  operator.account.parameters.set('/cdk-bootstrap/hnb659fds/version', { Value: '30' });
  runCdk.mockRejectedValueOnce(new Refusal('"cdk deploy" failed'));
  expect((await deploy()).exitCode).toBe(1);
  expect(operator.vendors.endpoints).toEqual([]);

  expect((await deploy()).exitCode).toBe(0);
  const [first, second] = runCdk.mock.calls.map(([, , parameter]) => parameter);
  expect(second).toBe(first);
});

test('a deploy opens a checkout as the app does, and leaves it expired', async () => {
  await deploy();
  expect(operator.vendors.stripe.checkouts).toMatchObject([{ session: { status: 'expired' } }]);
});

test('an account that can open no checkout is found before anything changes', async () => {
  operator.vendors.stripe.standing.activated = false;
  const { printed } = await deploy();
  expect(printed).toContain('Stripe refused to open a checkout: Your account cannot currently');
  expect([operator.account.parameters.size, cdkCommands()]).toEqual([0, []]);
});

test.each([
  ['ROLLBACK_COMPLETE', false],
  ['UPDATE_ROLLBACK_COMPLETE', true],
  ['CREATE_COMPLETE', true],
])('a data stack that is %s keeps its protection: %s', async (status, kept) => {
  const { addStack, stacks } = operator.account;
  addStack('ovation-prod-data', {}, status, { EnableTerminationProtection: true });
  await deploy();
  expect(stacks.get('ovation-prod-data').EnableTerminationProtection).toBe(kept);
});

describe('when a stack fails', () => {
  const failure = (ResourceType, ResourceStatusReason) => ({
    ResourceType,
    ResourceStatus: 'CREATE_FAILED',
    ResourceStatusReason,
  });
  const began = { ResourceStatus: 'UPDATE_IN_PROGRESS', ResourceStatusReason: 'User Initiated' };
  const collision = failure(
    'AWS::ApiGatewayV2::Route',
    'Unable to complete operation due to concurrent modification. Please try again later.',
  );
  const concurrencies = () => runCdk.mock.calls.map(([, args]) => args.at(-1));

  function failOnce(...events) {
    operator.account.parameters.set('/cdk-bootstrap/hnb659fds/version', { Value: '30' });
    runCdk.mockImplementationOnce(async () => {
      operator.account.addStack('ovation-prod-routes-stars', {}, 'ROLLBACK_COMPLETE', { events });
      throw new Refusal('"cdk deploy" failed');
    });
  }

  test('on a collision in the API, it is tried again, one stack at a time', async () => {
    failOnce(collision, began);
    expect((await deploy()).exitCode).toBe(0);
    expect(concurrencies()).toEqual(['--concurrency=3', '--concurrency=1']);
  });

  test('on a second collision, it stops', async () => {
    failOnce(collision, began);
    failOnce(collision, began);
    expect([(await deploy()).exitCode, concurrencies().length]).toEqual([1, 2]);
  });

  test("on anything else it stops, whatever an earlier deploy's cause was", async () => {
    failOnce(failure('AWS::IAM::Role', 'Cannot exceed quota'), began, collision);
    expect([(await deploy()).exitCode, concurrencies().length]).toEqual([1, 1]);
  });

  test('as a new account may not use CloudFront, it says what to ask AWS for', async () => {
    const reason = 'Your account must be verified before you can add new CloudFront resources.';
    failOnce(failure('AWS::CloudFront::Distribution', reason), began);
    expect((await deploy()).printed).toMatch(/AWS Support.*verify the account for CloudFront/);
  });
});

test("an endpoint whose secret was lost is replaced, and another stage's is left alone", async () => {
  await deploy({ STAGE: 'trial' });
  await deploy();
  const [trial, lost] = operator.vendors.endpoints;
  operator.account.parameters.delete('/ovation/prod/stripe-webhook-secret');

  await deploy();
  const [kept, renewed, ...others] = operator.vendors.endpoints;
  expect([kept, others]).toEqual([trial, []]);
  expect(renewed.id).not.toBe(lost.id);
  expect(stored('stripe-webhook-secret').Value).toBe(renewed.secret);
});

test('a new domain moves the endpoint, and names the DNS record to add', async () => {
  await deploy();
  const CERTIFICATE_ARN = 'arn:aws:acm:us-east-1:123456789012:certificate/0a1b';
  const { printed } = await deploy({ DOMAIN: 'tips.example.com', CERTIFICATE_ARN });
  expect(operator.vendors.endpoints).toMatchObject([
    { url: 'https://tips.example.com/api/webhooks/stripe' },
  ]);
  expect(printed).toContain('CNAME record from tips.example.com to prod.cloudfront.example');
});

test('turning the firewall off removes it', async () => {
  await deploy({ WAF: 'true' });
  expect(operator.account.stacks.has('ovation-prod-firewall')).toBe(true);
  await deploy();
  expect(operator.account.stacks.has('ovation-prod-firewall')).toBe(false);
});

test('keys that the vendors refuse are listed together, before anything changes', async () => {
  operator.vendors.revoked = ['sk_test_stripeKey', 'sk_test_clerkKey'];
  const { printed, exitCode } = await deploy();
  expect(exitCode).toBe(1);
  expect(printed).toMatch(/Stripe does not accept.*\n.*Clerk does not accept/);
  expect(printed).not.toContain('sk_test_');
  expect([operator.account.parameters.size, cdkCommands()]).toEqual([0, []]);
});

test('Clerk keys of two instances are refused', async () => {
  const { printed } = await deploy({
    CLERK_PUBLISHABLE_KEY: `pk_test_${btoa('other.example.com$')}`,
  });
  expect(printed).toContain('different Clerk instances');
});

test("the functions are given the instance's signing key, and never another's", async () => {
  const { pem } = operator.vendors.clerk.key;
  for (const CLERK_JWT_KEY of ['', pem.replaceAll('\n', '\\n')]) {
    expect((await deploy({ CLERK_JWT_KEY })).exitCode).toBe(0);
    expect(lastStage().clerkJwtKey).toBe(pem);
  }
  expect(await deploy({ CLERK_JWT_KEY: newClerkKey().pem })).toEqual({
    exitCode: 1,
    printed: expect.stringMatching(/Nothing was deployed.*not a key of this Clerk instance/s),
  });
});

test.each([
  ['example.com', true],
  ['tips.shows.example.com', true],
  ['notexample.com', false],
  ['example.com.example.org', false],
])('a production Clerk instance for example.com serves %s: %s', async (DOMAIN, isServed) => {
  const { printed, exitCode } = await deploy({
    CLERK_PUBLISHABLE_KEY: `pk_live_${btoa('clerk.example.com$')}`,
    CLERK_SECRET_KEY: 'sk_live_clerkKey',
    DOMAIN,
    HOSTED_ZONE_ID: 'Z0123',
  });
  expect([exitCode === 0, !printed.includes('only on example.com')]).toEqual([isServed, isServed]);
});

test('without AWS credentials it says which to set', async () => {
  operator.account.sts.reset().rejects(new Error('Could not load credentials from any providers'));
  expect(await deploy()).toEqual({
    exitCode: 1,
    printed: expect.stringContaining('Set AWS_PROFILE'),
  });
});

test('a stage changes between test and live payments only when told to', async () => {
  await deploy();
  const live = {
    STRIPE_SECRET_KEY: 'sk_live_stripeKey',
    CLERK_PUBLISHABLE_KEY: `pk_live_${btoa('clerk.example.com$')}`,
    CLERK_SECRET_KEY: 'sk_live_clerkKey',
    DOMAIN: 'tips.example.com',
    HOSTED_ZONE_ID: 'Z0123',
  };
  expect((await deploy(live)).printed).toContain('--switch-mode');
  expect(stored('stripe-secret-key').Value).toBe('sk_test_stripeKey');
  expect((await deploy(live, '--switch-mode')).exitCode).toBe(0);
  expect(lastStage().stripeMode).toBe('live');
});

describe('a restored table', () => {
  const settings = { RESTORED_TABLE_NAME: 'rescued' };
  let table;

  beforeEach(() => {
    table = {
      TableName: 'rescued',
      TableStatus: 'ACTIVE',
      GlobalSecondaryIndexes: [{ IndexName: 'list' }, { IndexName: 'due' }],
    };
    // Each update's input is named like the description that it changes.
    mockClient(DynamoDBClient).callsFake((input) => {
      Object.assign(table, input, input.StreamSpecification && { LatestStreamArn: 'stream-arn' });
      const TimeToLiveStatus = table.TimeToLiveSpecification ? 'ENABLED' : 'DISABLED';
      return { Table: { ...table }, TimeToLiveDescription: { TimeToLiveStatus } };
    });
  });

  test('gets back what a restore leaves out, and is not given up by a forgotten setting', async () => {
    await deploy(settings);
    expect(table).toMatchObject({
      StreamSpecification: { StreamEnabled: true, StreamViewType: 'NEW_IMAGE' },
      DeletionProtectionEnabled: true,
      TimeToLiveSpecification: { Enabled: true, AttributeName: 'expiresAt' },
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    });
    expect(lastStage().restoredTable).toEqual({ name: 'rescued', streamArn: 'stream-arn' });
    expect((await deploy()).printed).toContain('runs on the restored table rescued');
  });

  test.each([
    [{ TableStatus: 'CREATING' }, 'still being restored'],
    [{ GlobalSecondaryIndexes: [{ IndexName: 'list' }] }, 'lacks the index due'],
  ])('is refused with %j', async (state, cause) => {
    Object.assign(table, state);
    expect((await deploy(settings)).printed).toContain(cause);
    expect(cdkCommands()).toEqual([]);
  });
});
