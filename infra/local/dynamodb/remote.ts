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

const STREAMS = 'DynamoDBStreams';

type Call = <Output>(operation: string, input: object, api?: string) => Promise<Output>;
type InTurn = <Output>(work: (call: Call) => Promise<Output>) => Promise<Output>;

/**
 * One caller at a time: moto undoes a cancelled transaction by restoring a copy of the whole table,
 * which would lose any write made beside it.
 */
function connect(endpoint: string): InTurn {
  const limit = pLimit(1);
  const call: Call = async (operation, input, api = 'DynamoDB') => {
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
  return (work) => limit(work, call);
}

/** Makes each call in a turn of its own. */
const singly =
  (inTurn: InTurn): Call =>
  (operation, input, api) =>
    inTurn((call) => call(operation, input, api));

async function openStream(
  inTurn: InTurn,
  TableName: string,
  positions: Records<string>,
): Promise<Stream> {
  const call = singly(inTurn);
  await call('CreateTable', describeTable(TableName)).catch((error: unknown) => {
    if (!isFailure(error, 'ResourceInUseException')) throw error;
  });
  const { Table } = await call<{ Table: { LatestStreamArn?: string } }>('DescribeTable', {
    TableName,
  });
  const StreamArn = Table.LatestStreamArn;
  if (!StreamArn) throw new Error(`the table ${TableName} has no stream`);

  const { StreamDescription } = await call<{
    StreamDescription: { Shards: { ShardId: string }[] };
  }>('DescribeStream', { StreamArn }, STREAMS);
  const [shard, ...others] = StreamDescription.Shards;
  if (!shard || others.length) throw new Error('its stream must have exactly one shard');

  return {
    // Both calls share a turn. An iterator from before a cancelled transaction would read the table
    // that moto threw away, whose last record has the number of the next true one.
    read: (Limit) =>
      inTurn(async (callNow) => {
        const SequenceNumber = positions.get(StreamArn);
        const ShardIteratorType = SequenceNumber ? 'AFTER_SEQUENCE_NUMBER' : 'TRIM_HORIZON';
        const from = { StreamArn, ShardId: shard.ShardId, ShardIteratorType, SequenceNumber };
        const iterator = await callNow<{ ShardIterator: string }>(
          'GetShardIterator',
          from,
          STREAMS,
        );
        const input = { ...iterator, Limit };
        return (await callNow<{ Records: DynamoDBRecord[] }>('GetRecords', input, STREAMS)).Records;
      }),
    save: (position) => positions.set(StreamArn, position),
  };
}

/** Another engine, such as moto. The table is created if it is missing. */
export async function openRemoteDatabase(
  endpoint: string,
  TableName: string,
  positions: Records<string>,
): Promise<Database> {
  const inTurn = connect(endpoint);
  const call = singly(inTurn);
  const open = (): Promise<Stream> =>
    openStream(inTurn, TableName, positions).catch((error: Error) => {
      throw new StartError(`DYNAMODB_ENDPOINT (${endpoint}) cannot be used: ${error.message}`);
    });
  let stream = await open();
  return {
    call,
    stream: { read: (limit) => stream.read(limit), save: (position) => stream.save(position) },
    // Time to live is the engine's own business.
    expire: async () => {},
    async clear() {
      await call('DeleteTable', { TableName });
      stream = await open();
    },
    close: async () => {},
  };
}
