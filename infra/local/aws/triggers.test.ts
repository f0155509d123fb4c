import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { EventBridge } from '@aws-sdk/client-eventbridge';
import { SSM } from '@aws-sdk/client-ssm';
import { triggers } from '#shared/contracts/triggers';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';
import { matches } from './pattern';

const script = scriptedFunctions({
  triggers: triggers.map((trigger) => ({
    ...trigger,
    source: { ...trigger.source, batchSize: 3 },
  })),
});
const app = useApp({ functions: script.load, streamPollMs: 60_000 });

beforeEach(() => {
  script.clear();
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => jest.restoreAllMocks());

describe('the stream', () => {
  async function write(...sks: string[]) {
    for (const sk of sks) {
      const Item = { pk: { S: 'local#a' }, sk: { S: sk }, at: { N: String(Math.random()) } };
      await new DynamoDB().putItem({ TableName: process.env.TABLE_NAME, Item });
    }
  }
  const batches = () =>
    script
      .eventsOf('triggers/fold')
      .map(({ Records }) => Records.map((r) => r.dynamodb.Keys.sk.S.at(-1)).join(''));

  test('delivers what passes the filter, in order and within the batch size', async () => {
    await write('ENTRY#1', 'WALLET', 'ENTRY#2', 'ENTRY#1', 'ENTRY#3', 'ENTRY#4');
    await app.idle();
    expect(batches()).toEqual(['123', '4']);
  });

  test('retries from the first reported failure, and the whole batch after an error', async () => {
    const failSecond = ({ Records }) => ({
      batchItemFailures: [{ itemIdentifier: Records[1].dynamodb.SequenceNumber }],
    });
    const fold = jest
      .fn()
      .mockRejectedValueOnce(new Error('down'))
      .mockImplementationOnce(failSecond);
    script.on('triggers/fold', fold);
    await write('ENTRY#1', 'ENTRY#2', 'ENTRY#3');
    await app.idle();
    expect(batches()).toEqual(['123', '123', '23']);
  });

  test('gives up on a batch that always fails, and goes on', async () => {
    script.on('triggers/fold', () => Promise.reject(new Error('down')));
    await write('ENTRY#1');
    await app.idle();
    script.clear();
    await write('ENTRY#2');
    await app.idle();
    expect(batches()).toEqual(['2']);
  });

  test('keeps undelivered records across a restart, and repeats no delivered one', async () => {
    await write('ENTRY#1');
    await app.idle();
    await write('ENTRY#2');
    await app.restart();
    await app.idle();
    expect(batches()).toEqual(['1', '2']);
  });
});

describe('the bus', () => {
  const put = (Source: string, DetailType: string, EventBusName = process.env.BUS_NAME) =>
    new EventBridge().putEvents({
      Entries: [{ EventBusName, Source, DetailType, Detail: '{"n":1}' }],
    });

  test("invokes only the triggers whose pattern matches, in EventBridge's envelope", async () => {
    await put('ovation.stripe', 'charge.refunded');
    await put('ovation.stripe', 'changed');
    await app.idle();
    expect(script.eventsOf('triggers/settle')).toMatchObject([
      {
        version: '0',
        source: 'ovation.stripe',
        'detail-type': 'charge.refunded',
        detail: { n: 1 },
      },
    ]);
    expect(script.eventsOf('triggers/broadcast')).toEqual([]);
  });

  test('tries a failing function three times, then keeps a dead letter', async () => {
    script.on('triggers/broadcast', () => Promise.reject(new Error('down')));
    await put('ovation.app', 'changed');
    await app.idle();
    expect(script.eventsOf('triggers/broadcast')).toHaveLength(3);
    expect(app.host.bus.deadLetters).toHaveLength(1);
  });

  test('delivers after a restart what it had accepted', async () => {
    app.host.bus.pause();
    await put('ovation.app', 'job');
    await app.restart();
    await app.idle();
    expect(script.eventsOf('triggers/run-job')).toHaveLength(1);
  });

  test('refuses another bus', async () => {
    await expect(put('ovation.app', 'job', 'default')).rejects.toThrow('does not exist');
  });
});

test('the schedule runs its triggers as soon as it starts', async () => {
  app.host.schedule.start();
  await app.host.schedule.stop();
  expect(script.eventsOf('triggers/sweep')).toMatchObject([{ 'detail-type': 'Scheduled Event' }]);
});

test('SSM has the secrets and nothing else, and what has no stand-in is refused by name', async () => {
  const ssm = new SSM();
  const Name = `${process.env.SECRETS_PATH}/stripe-secret-key`;
  const { Parameter } = await ssm.getParameter({ Name, WithDecryption: true });
  expect(Parameter.Value).toBe(app.host.secrets['stripe-secret-key']);
  await expect(ssm.getParameter({ Name: '/other' })).rejects.toMatchObject({
    name: 'ParameterNotFound',
  });
  await expect(ssm.deleteParameter({ Name })).rejects.toThrow(
    'no stand-in for AmazonSSM.DeleteParameter',
  );
});

test('a pattern that the host cannot apply is an error, not a silent miss', () => {
  expect(() => matches({ source: [{ suffix: 'x' }] }, { source: 'x' })).toThrow('cannot apply');
});
