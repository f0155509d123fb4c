import { DeleteTableCommand, DynamoDBClient, UpdateTableCommand } from '@aws-sdk/client-dynamodb';
import {
  DeleteBucketCommand,
  DeleteObjectsCommand,
  ListObjectVersionsCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { mockClient } from 'aws-sdk-client-mock';
import { devNull } from 'node:os';
import { lineupSlot } from '#functions/store/entities/shows';
import { overwrite } from '#functions/store/table';
import { ACCOUNT_ID } from '../../../test/cloud/assembly';
import { fakeTerminal } from '../../../test/cloud/fake-terminal';
import { useOperator } from '../../../test/cloud/use-operator';

const operator = useOperator();
const TABLE = 'ovation-prod-data-Table1';
const destroy = (...args) => operator.run(['destroy', ...args]);
const endpointOf = (stage) => ({
  id: `we_${stage}`,
  metadata: { ovation_stage: `${ACCOUNT_ID}/eu-west-1/${stage}` },
});
const left = () => ({
  stacks: [...operator.account.stacks.keys()],
  parameters: [...operator.account.parameters.keys()],
  webhooks: operator.vendors.endpoints.map(({ id }) => id),
});
const otherStage = {
  stacks: ['ovation-prod2-site'],
  parameters: ['/ovation/prod2/stripe-secret-key'],
  webhooks: ['we_prod2'],
};
const withData = { ...otherStage, stacks: ['ovation-prod2-site', 'ovation-prod-data'] };

beforeEach(() => {
  const { addStack, parameters } = operator.account;
  const add = (part, imports, more = {}, outputs = {}) =>
    addStack(`ovation-prod-${part}`, outputs, 'CREATE_COMPLETE', {
      imports: imports.map((each) => `ovation-prod-${each}`),
      ...more,
    });
  addStack('ovation-prod2-site');
  add('data', [], {
    EnableTerminationProtection: true,
    resources: [
      { ResourceType: 'AWS::DynamoDB::Table', PhysicalResourceId: TABLE },
      { ResourceType: 'AWS::S3::Bucket', PhysicalResourceId: 'media-1' },
    ],
  });
  add('certificate', []);
  add('firewall', []);
  add('gateway', ['data', 'certificate', 'firewall']);
  add('triggers', ['data', 'gateway'], {}, { TableName: TABLE });
  add('routes-guests', ['data', 'gateway']);
  add('routes-stars', ['data', 'gateway']);
  add('site', ['gateway']);
  for (const stage of ['prod', 'prod2']) {
    parameters.set(`/ovation/${stage}/stripe-secret-key`, { Value: `sk_test_${stage}` });
    operator.vendors.endpoints.push(endpointOf(stage));
  }
});

test('once its name is typed, a stage goes with its webhook and secrets, and its data stays', async () => {
  const show = { id: 'tonight', title: '', startedAt: '', endedAt: null, goalStars: null };
  await operator.onTable(TABLE, () => overwrite(lineupSlot(), { show, guests: [] }));
  const terminal = fakeTerminal([['Type prod', 'prod\r']]);
  const { exitCode, printed } = await operator.run(['destroy'], {}, terminal);
  expect(exitCode).toBe(0);
  expect(left()).toEqual(withData);
  expect(printed).toContain('Warning: A show is live.');
  expect(printed).toContain(
    `ovation destroy --stage prod --settings ${devNull} --delete-data ${TABLE}`,
  );
  expect((await destroy()).printed).toContain('Found no app');
});

test.each([
  [[], 'pass --confirm prod'],
  [['--confirm', 'trial'], 'The stage is prod'],
  [['--confirm', 'prod', '--delete-data', 'prod'], `Its table is ${TABLE}`],
])('nothing goes with %j', async (args, reason) => {
  const before = left();
  expect(await destroy(...args)).toEqual({ exitCode: 1, printed: expect.stringContaining(reason) });
  expect(left()).toEqual(before);
});

test('a stack that will not go is named with its reason, and the next run carries on', async () => {
  const gateway = operator.account.stacks.get('ovation-prod-gateway');
  gateway.undeletable = 'The bucket is not empty';
  expect(await destroy('--confirm', 'prod')).toEqual({
    exitCode: 1,
    printed: expect.stringContaining(
      'ovation-prod-gateway is still there: The bucket is not empty',
    ),
  });
  delete gateway.undeletable;
  expect((await destroy('--confirm', 'prod')).exitCode).toBe(0);
  expect(left()).toEqual(withData);
});

test('a revoked Stripe key leaves only the webhook, and says so', async () => {
  operator.vendors.revoked.push('sk_test_prod');
  const { printed } = await destroy('--confirm', 'prod');
  expect(printed).toContain('delete the webhook "Ovation, stage prod" yourself');
  expect(left()).toEqual({ ...withData, webhooks: ['we_prod', 'we_prod2'] });
});

test("the table and every version of the media go when asked for by the table's name", async () => {
  await destroy('--confirm', 'prod');
  const data = { table: 'protected', bucket: true };
  let versions = Array.from({ length: 1_500 }, (_, n) => ({ Key: 'sound', VersionId: `v${n}` }));
  const [s3, dynamodb] = [mockClient(S3Client), mockClient(DynamoDBClient)];
  s3.on(ListObjectVersionsCommand).callsFake(() => ({
    DeleteMarkers: versions.slice(0, 1),
    Versions: versions.slice(1, 1_000),
  }));
  s3.on(DeleteObjectsCommand).callsFake(({ Delete }) => {
    const gone = new Set(Delete.Objects.map(({ VersionId }) => VersionId));
    versions = versions.filter(({ VersionId }) => !gone.has(VersionId));
    return {};
  });
  s3.on(DeleteBucketCommand, { Bucket: 'media-1' }).callsFake(
    () => (data.bucket = versions.length > 0),
  );
  dynamodb
    .on(UpdateTableCommand, { TableName: TABLE, DeletionProtectionEnabled: false })
    .callsFake(() => (data.table = 'open'));
  dynamodb
    .on(DeleteTableCommand, { TableName: TABLE })
    .callsFake(() => data.table === 'open' && (data.table = 'gone'));
  try {
    expect((await destroy('--confirm', 'prod', '--delete-data', TABLE)).exitCode).toBe(0);
  } finally {
    for (const mock of [s3, dynamodb]) mock.restore();
  }
  expect(data).toEqual({ table: 'gone', bucket: false });
  expect(left()).toEqual(otherStage);
});
