import type { DynamoDBRecord } from 'aws-lambda';
import pLimit from 'p-limit';
import type { Records } from '../records';
import { StartError } from '../start-error';
import { isFailure, type Database, type Stream } from './protocol';
import { describeTable } from './table';

/** Local engines check no signature, but they read the service and region from it. */
const AUTHORIZATION =
  'AWS4-HMAC-SHA256 Credential=local/20260101/us-east-1/dynamodb/aws4_request, ' +
  'SignedHeaders=host, Signature=0';

type Call = <Output>(operation: string, input: object, api?: string) => Promise<Output>;

function connect(endpoint: string): Call {
  return async (operation, input, api = 'DynamoDB') => {
    const headers = {
      authorization: AUTHORIZATION,
      'content-type': 'application/x-amz-json-1.0',
      'x-amz-date': new Date().toISOString().replace(/[-:]|\.\d+/g, ''),
      'x-amz-target': `${api}_20120810.${operation}`,
    };
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
    });
    const body = await response.json();
    if (response.ok) return body;
    throw Object.assign(new Error(body.message), { statusCode: response.status, body });
  };
}

async function openStream(
  call: Call,
  TableName: string,
  positions: Records<string>,
): Promise<Stream> {
  await call('CreateTable', describeTable(TableName)).catch((error: unknown) => {
    if (!isFailure(error, 'ResourceInUseException')) throw error;
  });
  const { Table } = await call<{ Table: { LatestStreamArn?: string } }>('DescribeTable', {
    TableName,
  });
  const StreamArn = Table.LatestStreamArn;
  if (!StreamArn) throw new Error(`the table ${TableName} has no stream`);

  const callStreams: Call = (operation, input) => call(operation, input, 'DynamoDBStreams');
  const { StreamDescription } = await callStreams<{
    StreamDescription: { Shards: { ShardId: string }[] };
  }>('DescribeStream', { StreamArn });
  const [shard, ...others] = StreamDescription.Shards;
  if (!shard || others.length) throw new Error('its stream must have exactly one shard');

  return {
    async read(Limit) {
      const SequenceNumber = positions.get(StreamArn);
      const iterator = await callStreams<{ ShardIterator: string }>('GetShardIterator', {
        StreamArn,
        ShardId: shard.ShardId,
        ShardIteratorType: SequenceNumber ? 'AFTER_SEQUENCE_NUMBER' : 'TRIM_HORIZON',
        SequenceNumber,
      });
      const input = { ...iterator, Limit };
      return (await callStreams<{ Records: DynamoDBRecord[] }>('GetRecords', input)).Records;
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
  const call = connect(endpoint);
  const open = (): Promise<Stream> =>
    openStream(call, TableName, positions).catch((error: Error) => {
      throw new StartError(`DYNAMODB_ENDPOINT (${endpoint}) cannot be used: ${error.message}`);
    });
  let stream = await open();
  // moto undoes a cancelled transaction by restoring a copy of the whole table. That would lose a
  // write made beside it, and leave a read of the stream with a record that was never committed.
  const inTurn = pLimit(1);
  return {
    call: (operation, input) => inTurn(() => call(operation, input)),
    stream: {
      read: (limit) => inTurn(() => stream.read(limit)),
      save: (position) => stream.save(position),
    },
    // Time to live is the engine's own business.
    expire: async () => {},
    clear: () =>
      inTurn(async () => {
        await call('DeleteTable', { TableName });
        stream = await open();
      }),
    close: async () => {},
  };
}
