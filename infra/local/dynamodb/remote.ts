import {
  CreateTableCommand,
  DeleteItemCommand,
  DescribeTableCommand,
  DynamoDBClient,
  paginateScan,
  ResourceInUseException,
} from '@aws-sdk/client-dynamodb';
import { DynamoDBStreams } from '@aws-sdk/client-dynamodb-streams';
import type { DynamoDBRecord } from 'aws-lambda';
import { dummyAccount } from '../environment';
import type { Records } from '../records';
import { StartError } from '../start-error';
import type { Database, Stream } from './protocol';
import { describeTable, keyOf } from './table';

async function ensureTable(client: DynamoDBClient, TableName: string): Promise<string> {
  await client.send(new CreateTableCommand(describeTable(TableName))).catch((error: unknown) => {
    if (!(error instanceof ResourceInUseException)) throw error;
  });
  const { Table } = await client.send(new DescribeTableCommand({ TableName }));
  if (!Table?.LatestStreamArn) throw new Error(`the table ${TableName} has no stream`);
  return Table.LatestStreamArn;
}

/** Local engines keep a table's stream in one shard. */
async function openStream(
  streams: DynamoDBStreams,
  StreamArn: string,
  positions: Records<string>,
): Promise<Stream> {
  const { StreamDescription } = await streams.describeStream({ StreamArn });
  const [shard, ...others] = StreamDescription?.Shards ?? [];
  if (!shard || others.length) throw new Error('its stream must have exactly one shard');
  return {
    async read(Limit, position = positions.get(StreamArn)) {
      const { ShardIterator } = await streams.getShardIterator({
        StreamArn,
        ShardId: shard.ShardId,
        ShardIteratorType: position ? 'AFTER_SEQUENCE_NUMBER' : 'TRIM_HORIZON',
        SequenceNumber: position,
      });
      const { Records = [] } = await streams.getRecords({ ShardIterator, Limit });
      // Lambda gives the time in epoch seconds, where the SDK makes a Date.
      return Records.map(({ dynamodb, ...record }) => {
        const seconds = Math.floor(Number(dynamodb?.ApproximateCreationDateTime) / 1000);
        return { ...record, dynamodb: { ...dynamodb, ApproximateCreationDateTime: seconds } };
      }) as DynamoDBRecord[];
    },
    save: (position) => positions.set(StreamArn, position),
  };
}

/** Another engine, such as moto. The table is created if it is missing. */
export async function openRemoteDatabase(
  endpoint: string,
  TableName: string,
  positions: Records<string>,
): Promise<Database> {
  const client = new DynamoDBClient({ endpoint, ...dummyAccount });
  const streams = new DynamoDBStreams({ endpoint, ...dummyAccount });
  const stream = await ensureTable(client, TableName)
    .then((arn) => openStream(streams, arn, positions))
    .catch((error: Error) => {
      throw new StartError(`DYNAMODB_ENDPOINT (${endpoint}) cannot be used: ${error.message}`);
    });
  return {
    stream,
    // Time to live is the engine's own business.
    expire: async () => {},
    async clear() {
      for await (const { Items = [] } of paginateScan({ client }, { TableName })) {
        for (const item of Items) {
          await client.send(new DeleteItemCommand({ TableName, Key: keyOf(item) }));
        }
      }
      for (;;) {
        const position = (await stream.read(1000)).at(-1)?.dynamodb?.SequenceNumber;
        if (!position) return;
        await stream.save(position);
      }
    },
    async close() {
      client.destroy();
      streams.destroy();
    },
  };
}
