// What the app counts on from DynamoDB. CI runs these on moto too, which keeps our layer honest.
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument, paginateQuery, paginateScan } from '@aws-sdk/lib-dynamodb';
import { marshall } from '@aws-sdk/util-dynamodb';
import { useApp } from '../../../test/use-app';
import { scriptedFunctions } from '../../../test/scripted-functions';

const app = useApp({ functions: scriptedFunctions().load, streamPollMs: 60_000 });
let db: DynamoDBDocument;
let TableName: string;

beforeAll(() => {
  db = DynamoDBDocument.from(new DynamoDB());
  TableName = app.host.environment.TABLE_NAME;
});

const key = (sk: string) => ({ pk: 'local#a', sk });
const put = (sk: string, fields = {}) => ({ TableName, Item: { ...key(sk), ...fields } });
const get = async (sk: string) => (await db.get({ TableName, Key: key(sk) })).Item;
const debit = (sk: string, cost: number) => ({
  TableName,
  Key: key(sk),
  UpdateExpression: 'SET stars = stars - :cost',
  ConditionExpression: 'stars >= :cost',
  ExpressionAttributeValues: { ':cost': cost },
  ReturnValuesOnConditionCheckFailure: 'ALL_OLD',
});
const listed = () => ({
  TableName,
  IndexName: 'list',
  KeyConditionExpression: 'listPk = :list',
  ExpressionAttributeValues: { ':list': 'all' },
});
const streamed = async () =>
  (await app.host.database.stream.read(1000)).map((record) => [
    record.eventName,
    record.dynamodb.Keys.sk.S,
  ]);

test('a transaction applies a put, an update, a delete and a check together', async () => {
  await db.put(put('wallet', { stars: 10 }));
  await db.put(put('old'));
  await db.transactWrite({
    TransactItems: [
      { Put: put('entry') },
      { Update: debit('wallet', 3) },
      { Delete: { TableName, Key: key('old') } },
      {
        ConditionCheck: {
          TableName,
          Key: key('ban'),
          ConditionExpression: 'attribute_not_exists(pk)',
        },
      },
    ],
  });
  expect(await Promise.all(['entry', 'wallet', 'old', 'ban'].map(get))).toEqual([
    key('entry'),
    { ...key('wallet'), stars: 7 },
    undefined,
    undefined,
  ]);
});

test('a cancelled transaction gives each reason by position, and leaves no item or index row', async () => {
  await db.put(put('wallet', { stars: 2 }));
  const error = await db
    .transactWrite({
      TransactItems: [
        { Put: put('entry', { listPk: 'all', listSk: '1' }) },
        { Update: debit('wallet', 3) },
        {
          ConditionCheck: {
            TableName,
            Key: key('guest'),
            ConditionExpression: 'attribute_exists(pk)',
          },
        },
      ],
    })
    .catch((thrown) => thrown);

  expect(error.name).toBe('TransactionCanceledException');
  expect(error.CancellationReasons).toMatchObject([
    { Code: 'None' },
    { Code: 'ConditionalCheckFailed', Item: { stars: { N: '2' } } },
    { Code: 'ConditionalCheckFailed' },
  ]);
  expect(await get('entry')).toBeUndefined();
  expect((await db.query(listed())).Count).toBe(0);
});

test('a single write that fails its condition returns the old item when asked', async () => {
  await db.put(put('wallet', { stars: 2 }));
  await expect(db.update(debit('wallet', 3))).rejects.toMatchObject({
    name: 'ConditionalCheckFailedException',
    Item: { stars: { N: '2' } },
  });
});

test('a transaction takes 100 items, each once', async () => {
  const puts = Array.from({ length: 101 }, (_, index) => ({ Put: put(`item${index}`) }));
  const invalid = { name: 'ValidationException' };
  await expect(db.transactWrite({ TransactItems: puts })).rejects.toMatchObject(invalid);
  await expect(
    db.transactWrite({ TransactItems: [{ Update: debit('a', 1) }, { Update: debit('a', 2) }] }),
  ).rejects.toMatchObject(invalid);
  await db.transactWrite({ TransactItems: puts.slice(1) });
  expect((await db.scan({ TableName, Select: 'COUNT' })).Count).toBe(100);
});

test('an index projects its attributes, follows changes and pages in both directions', async () => {
  for (const listSk of ['1', '2', '3', '4', '5']) {
    await db.put(put(listSk, { listPk: 'all', listSk, data: listSk, folded: true }));
  }
  await db.put(put('2', { listPk: 'all', listSk: '9', data: '2' }));
  await db.put(put('3'));
  await db.delete({ TableName, Key: key('4') });

  for (const [ScanIndexForward, order] of [
    [true, '152'],
    [false, '251'],
  ]) {
    const items = [];
    const pages = paginateQuery({ client: db, pageSize: 2 }, { ...listed(), ScanIndexForward });
    for await (const page of pages) items.push(...page.Items);
    expect(items.map((item) => item.data).join('')).toBe(order);
    expect(items.filter((item) => item.folded)).toEqual([]);
  }
});

test('the segments of a scan hold every item once', async () => {
  const pks = Array.from({ length: 40 }, (_, index) => `local#${index}`);
  await db.transactWrite({ TransactItems: pks.map((pk) => ({ Put: put('x', { pk }) })) });
  const found = [];
  for (const Segment of [0, 1, 2]) {
    const input = { TableName, Segment, TotalSegments: 3, ConsistentRead: true };
    for await (const page of paginateScan({ client: db, pageSize: 7 }, input)) {
      found.push(...page.Items.map((item) => item.pk));
    }
  }
  expect(found.sort()).toEqual(pks.sort());
});

test('the stream has each change in order, and goes on from its saved position after a restart', async () => {
  await db.put(put('a', { stars: 1 }));
  await db.update(debit('a', 1));
  await db.delete({ TableName, Key: key('a') });
  expect(await streamed()).toEqual([
    ['INSERT', 'a'],
    ['MODIFY', 'a'],
    ['REMOVE', 'a'],
  ]);

  const [first] = await app.host.database.stream.read(1);
  await app.host.database.stream.save(first.dynamodb.SequenceNumber);
  await app.restart();
  await db.put(put('b'));
  expect(await streamed()).toEqual([
    ['MODIFY', 'a'],
    ['REMOVE', 'a'],
    ['INSERT', 'b'],
  ]);
});

test('of 30 simultaneous debits from 10 stars, 10 succeed and no write is lost', async () => {
  await db.put(put('wallet', { stars: 10 }));
  const outcomes = await Promise.allSettled(
    Array.from({ length: 30 }, (_, index) =>
      db.transactWrite({
        TransactItems: [{ Update: debit('wallet', 1) }, { Put: put(`entry${index}`) }],
      }),
    ),
  );
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(10);
  expect((await get('wallet')).stars).toBe(0);
  expect((await db.scan({ TableName, Select: 'COUNT' })).Count).toBe(11);
});

test('a transaction that is cancelled while the stream is read leaves nothing in it', async () => {
  await db.put(put('wallet', { stars: 2 }));
  const { database } = app.host;
  const TransactItems = [
    { Put: { TableName, Item: marshall(key('entry')) } },
    {
      ConditionCheck: {
        TableName,
        Key: marshall(key('wallet')),
        ConditionExpression: 'attribute_not_exists(pk)',
      },
    },
  ];
  // Not through the SDK, whose request would come only after the read.
  const [records, refusal] = await Promise.all([
    streamed(),
    database.call('TransactWriteItems', { TransactItems }).catch((thrown) => thrown),
  ]);
  expect(refusal.body.__type).toMatch(/TransactionCanceledException$/);
  expect(records).toEqual([['INSERT', 'wallet']]);
});
