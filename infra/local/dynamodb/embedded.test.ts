import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EmbeddedDatabase } from './embedded';

const TableName = 'ovation';
let dataDir: string;
let database: EmbeddedDatabase;

beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'ovation-'));
  database = await EmbeddedDatabase.open(dataDir, TableName);
});
afterEach(async () => {
  await database.close();
  await rm(dataDir, { recursive: true });
});

const put = (sk: string, fields = {}) => ({
  TableName,
  Item: marshall({ pk: 'a', sk, ...fields }),
});
const debit = {
  TableName,
  Key: marshall({ pk: 'a', sk: 'wallet' }),
  UpdateExpression: 'SET stars = stars - :one',
  ConditionExpression: 'stars >= :one',
  ExpressionAttributeValues: marshall({ ':one': 1 }),
};
const items = async () =>
  (await database.call('Scan', { TableName })).Items.map((item) => unmarshall(item));
const refusalOf = (operation: string, input: object) =>
  database.call(operation, input).then(
    () => 'accepted',
    (error) => error.body.__type.split('#')[1],
  );

test('transactions that share a batch still see each other: 50 debits of 10 stars, 10 succeed', async () => {
  await database.call('PutItem', put('wallet', { stars: 10 }));
  const outcomes = await Promise.all(
    Array.from({ length: 50 }, (_, index) =>
      refusalOf('TransactWriteItems', {
        TransactItems: [{ Update: debit }, { Put: put(`entry${index}`) }],
      }),
    ),
  );
  expect(outcomes.filter((outcome) => outcome === 'accepted')).toHaveLength(10);
  expect(await items()).toHaveLength(11);
  expect((await items()).at(-1).stars).toBe(0);
  expect(await database.stream.read(100)).toHaveLength(21);
});

test('a repeated ClientRequestToken changes nothing, and is refused with other parameters', async () => {
  await database.call('PutItem', put('wallet', { stars: 10 }));
  const input = { ClientRequestToken: 'once', TransactItems: [{ Update: debit }] };
  await Promise.all([1, 2, 3].map(() => database.call('TransactWriteItems', input)));
  expect(await items()).toMatchObject([{ stars: 9 }]);
  expect(
    await refusalOf('TransactWriteItems', { ...input, TransactItems: [{ Put: put('x') }] }),
  ).toBe('IdempotentParameterMismatchException');
});

test('a write that changes nothing, or is cancelled, leaves no stream record', async () => {
  await database.call('PutItem', put('a'));
  await database.call('PutItem', put('a'));
  await database.call('DeleteItem', { TableName, Key: marshall({ pk: 'a', sk: 'absent' }) });
  await refusalOf('TransactWriteItems', { TransactItems: [{ Put: put('b') }, { Update: debit }] });
  expect(await database.stream.read(100)).toHaveLength(1);
});

test('sizes are counted in bytes: 400 KB an item and 4 MB a transaction', async () => {
  expect(await refusalOf('PutItem', put('a', { text: 'e'.repeat(300_000) }))).toBe('accepted');
  expect(await refusalOf('PutItem', put('a', { text: 'é'.repeat(300_000) }))).toBe(
    'ValidationException',
  );
  const TransactItems = Array.from({ length: 12 }, (_, index) => ({
    Put: put(`big${index}`, { text: 'e'.repeat(390_000) }),
  }));
  expect(await refusalOf('TransactWriteItems', { TransactItems })).toBe('ValidationException');
  expect(await items()).toHaveLength(1);
});

test('a query stops at 1 MB and says where to go on', async () => {
  for (const sk of 'abcde') await database.call('PutItem', put(sk, { text: 'e'.repeat(390_000) }));
  const page = await database.call('Query', {
    TableName,
    KeyConditionExpression: 'pk = :a',
    ExpressionAttributeValues: marshall({ ':a': 'a' }),
    Select: 'COUNT',
  });
  expect(page).toMatchObject({ Count: 3, LastEvaluatedKey: { sk: { S: 'c' } } });
});

test('expiry deletes only what is past its time, and the service signs the stream record', async () => {
  const now = Math.floor(Date.now() / 1000);
  await database.call('PutItem', put('expired', { expiresAt: now - 5 }));
  await database.call('PutItem', put('renewed', { expiresAt: now - 5 }));
  await database.call('PutItem', put('renewed', { expiresAt: now + 600 }));
  await database.call('PutItem', put('kept', { expiresAt: now - 5 }));
  await database.call('PutItem', put('kept'));
  await database.expire();

  expect((await items()).map((item) => item.sk)).toEqual(['kept', 'renewed']);
  expect((await database.stream.read(100)).at(-1)).toMatchObject({
    eventName: 'REMOVE',
    userIdentity: { type: 'Service' },
  });
});

test('another table, an unknown operation and an unused value are refused', async () => {
  expect(await refusalOf('PutItem', { ...put('a'), TableName: 'other' })).toBe(
    'ResourceNotFoundException',
  );
  expect(await refusalOf('Scan', { TableName: 'other' })).toBe('ResourceNotFoundException');
  expect(await refusalOf('ExecuteStatement', {})).toBe('UnknownOperationException');
  const Update = { ...debit, ExpressionAttributeValues: marshall({ ':one': 1, ':spare': 2 }) };
  expect(await refusalOf('TransactWriteItems', { TransactItems: [{ Update }] })).toBe(
    'ValidationException',
  );
});
