import {
  paginateQuery,
  paginateScan,
  QueryCommand,
  type QueryCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { config } from '../base/config';
import { tableDefinition } from './definition';
import type { Entity } from './entity';
import { partition, type Key } from './keys';
import type { Item } from './slot';
import { table } from './table';

const MAX_PAGE = 500;

export interface Range {
  /** Indexes are eventually consistent; the table is read consistently. */
  index?: keyof typeof tableDefinition.indexes;
  /** Bounds on the sort key: a prefix, or one or both ends, which are left out. */
  prefix?: string;
  after?: string;
  before?: string;
  descending?: boolean;
  /** How many items the caller expects to need. Later pages grow from there. */
  expected?: number;
}

function queryFor(pk: string, range: Range): QueryCommandInput {
  const { partitionKey, sortKey } = range.index
    ? tableDefinition.indexes[range.index]
    : tableDefinition;
  const { prefix, after, before } = range;
  const bound = prefix || after || before;
  const end = after && before;
  const ends = end ? 'BETWEEN :bound AND :end' : `${after ? '>' : '<'} :bound`;
  const test = prefix ? `begins_with(${sortKey}, :bound)` : `${sortKey} ${ends}`;
  return {
    TableName: config.tableName(),
    IndexName: range.index,
    ConsistentRead: !range.index,
    ScanIndexForward: !range.descending,
    KeyConditionExpression: `${partitionKey} = :pk${bound ? ` AND ${test}` : ''}`,
    ExpressionAttributeValues: {
      ':pk': pk,
      ...(bound && { ':bound': bound }),
      ...(end && { ':end': end }),
    },
  };
}

/** A partition's items in sort order, fetched as they are needed. */
export async function* walk(pk: string, range: Range = {}): AsyncGenerator<Item, void> {
  const { after, before } = range;
  if (after && before && after >= before) return;
  const { sortKey } = range.index ? tableDefinition.indexes[range.index] : tableDefinition;
  let Limit = Math.min(range.expected ?? MAX_PAGE, MAX_PAGE);
  let ExclusiveStartKey: Record<string, unknown> | undefined;
  do {
    const page = await table().send(
      new QueryCommand({ ...queryFor(pk, range), Limit, ExclusiveStartKey }),
    );
    // BETWEEN includes its ends.
    for (const item of page.Items ?? [])
      if (item[sortKey] !== after && item[sortKey] !== before) yield item as Item;
    ExclusiveStartKey = page.LastEvaluatedKey;
    Limit = Math.min(Limit * 4, MAX_PAGE);
  } while (ExclusiveStartKey);
}

/** Sequences that are each in order, as one in that order. */
export async function* merge<T extends object>(
  sources: AsyncGenerator<T, void>[],
  comesFirst: (a: T, b: T) => boolean,
): AsyncGenerator<T, void> {
  const cursors = await Promise.all(
    sources.map(async (values) => ({ values, head: (await values.next()).value })),
  );
  for (;;) {
    let next: (typeof cursors)[number] | undefined;
    for (const cursor of cursors) {
      if (cursor.head && (!next?.head || comesFirst(cursor.head, next.head))) next = cursor;
    }
    if (!next?.head) return;
    yield next.head;
    next.head = (await next.values.next()).value;
  }
}

/** Several shards' items as one sequence in sort order. */
export function walkShards(shards: string[], range: Range = {}): AsyncGenerator<Item, void> {
  const { sortKey } = range.index ? tableDefinition.indexes[range.index] : tableDefinition;
  return merge(
    shards.map((pk) => walk(pk, range)),
    (a, b) => String(a[sortKey]) < String(b[sortKey]) !== Boolean(range.descending),
  );
}

export async function take<T>(source: AsyncIterable<T>, most = Infinity): Promise<T[]> {
  const taken: T[] = [];
  for await (const value of source) if (taken.push(value) >= most) break;
  return taken;
}

/** The values of a partition's items. */
export async function list<T>(
  kind: Entity<T>,
  pk: string,
  range: Range = {},
  most = Infinity,
): Promise<T[]> {
  const items = await take(walk(pk, { expected: most, ...range }), most);
  return items.map(kind.read);
}

export async function count(pk: string, range: Range = {}): Promise<number> {
  let total = 0;
  const pages = paginateQuery({ client: table() }, { ...queryFor(pk, range), Select: 'COUNT' });
  for await (const page of pages) total += page.Count ?? 0;
  return total;
}

export interface ScanPage {
  items: Item[];
  /** Where to carry on from, unless this is the last page. */
  next?: Key;
}

/**
 * Every item in the partition of this name and in those below it, read consistently, in no order.
 * The name '' stands for the whole table.
 */
export async function* scan(
  name: string,
  { after, pageSize }: { after?: Key; pageSize?: number } = {},
): AsyncGenerator<ScanPage, void> {
  const pages = paginateScan(
    { client: table(), startingToken: after, pageSize },
    {
      TableName: config.tableName(),
      ConsistentRead: true,
      FilterExpression: 'pk = :name OR begins_with(pk, :below)',
      ExpressionAttributeValues: {
        ':name': partition(name),
        ':below': name ? partition(name, '') : partition(''),
      },
    },
  );
  for await (const { Items = [], LastEvaluatedKey } of pages)
    yield { items: Items as Item[], next: LastEvaluatedKey as Key | undefined };
}
