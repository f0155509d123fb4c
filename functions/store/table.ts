import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
} from '@aws-sdk/lib-dynamodb';
import pMap from 'p-map';
import pRetry from 'p-retry';
import { config } from '../base/config';
import { lazy } from '../base/lazy';
import { givingUpAfter } from '../base/request-timeout';
import { keyText, type Key } from './keys';
import type { Item, ReadOnlySlot, Slot } from './slot';

const KEYS_PER_BATCH = 100;

export const table = lazy(() =>
  DynamoDBDocumentClient.from(
    new DynamoDBClient({
      requestHandler: givingUpAfter(8_000),
    }),
    { marshallOptions: { removeUndefinedValues: true } },
  ),
);

/** The table was asked too much at once, or another write held the item. Nothing was written. */
export class Contention extends Error {
  override name = 'Contention';
}

const busyNames = new Set([
  'Contention',
  'ConditionFailed',
  'TransactionConflictException',
  'TransactionInProgressException',
  'ProvisionedThroughputExceededException',
  'ThrottlingException',
  'RequestLimitExceeded',
  'InternalServerError',
  'TimeoutError',
]);

/** Whether the same request may well succeed in a moment. */
export function isBusy(error: unknown): boolean {
  return busyNames.has((error as Error).name);
}

/** With jitter, and for well under the gateway's 30 s. Times are in milliseconds. */
export const RETRY_POLICY = {
  retries: 30,
  minTimeout: 5,
  maxTimeout: 400,
  maxRetryTime: 8_000,
  randomize: true,
};

/** Tries again while `work` throws a `kind`. */
export function retrying<T>(
  kind: new (...args: never[]) => Error,
  work: () => Promise<T>,
): Promise<T> {
  return pRetry(work, { ...RETRY_POLICY, shouldRetry: ({ error }) => error instanceof kind });
}

async function getBatch(keys: Key[], consistent: boolean): Promise<Item[]> {
  const TableName = config.tableName();
  if (keys.length === 1) {
    const get = new GetCommand({ TableName, Key: keys[0], ConsistentRead: consistent });
    const { Item: item } = await table().send(get);
    return item ? [item as Item] : [];
  }
  const items: Item[] = [];
  let unread = keys;
  await retrying(Contention, async () => {
    const RequestItems = { [TableName]: { Keys: unread, ConsistentRead: consistent } };
    const reply = await table().send(new BatchGetCommand({ RequestItems }));
    items.push(...((reply.Responses?.[TableName] ?? []) as Item[]));
    unread = (reply.UnprocessedKeys?.[TableName]?.Keys ?? []) as Key[];
    if (unread.length > 0) throw new Contention('Some keys were not read.');
  });
  return items;
}

/** The items under these keys, in the same order. Up to 100 keys take one round trip. */
export async function getItems(keys: Key[], consistent = true): Promise<(Item | undefined)[]> {
  const unique = [...new Map(keys.map((key) => [keyText(key), key])).values()];
  const batches = inGroups(unique, KEYS_PER_BATCH);
  const found = await pMap(batches, (batch) => getBatch(batch, consistent), { concurrency: 10 });
  const byKey = new Map(found.flat().map((item) => [keyText(item), item]));
  return keys.map((key) => byKey.get(keyText(key)));
}

export function inGroups<T>(all: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, group) =>
    all.slice(group * size, (group + 1) * size),
  );
}

export type Opened<Slots extends readonly ReadOnlySlot<unknown>[]> = {
  -readonly [Index in keyof Slots]: ReturnType<Slots[Index]['open']>;
};

/** Reads are strongly consistent unless `stale` is allowed, which costs half as much. */
export async function readAll<const Slots extends readonly ReadOnlySlot<unknown>[]>(
  slots: Slots,
  { stale = false } = {},
): Promise<Opened<Slots>> {
  const items = await getItems(
    slots.map((slot) => slot.key),
    !stale,
  );
  return slots.map((slot, index) => slot.open(items[index])) as Opened<Slots>;
}

export async function read<T>(slot: ReadOnlySlot<T>): Promise<T> {
  const [item] = await getItems([slot.key]);
  return slot.open(item);
}

/** For items where the last write wins. All else goes through `atomically`. */
export async function overwrite<T>(slot: Slot<T>, value: NonNullable<T>): Promise<void> {
  await table().send(new PutCommand({ TableName: config.tableName(), Item: slot.itemFor(value) }));
}

export async function discard<T>(slot: Slot<T>): Promise<void> {
  await table().send(new DeleteCommand({ TableName: config.tableName(), Key: slot.key }));
}
