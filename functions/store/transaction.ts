import type { TransactionCanceledException } from '@aws-sdk/client-dynamodb';
import { TransactWriteCommand } from '@aws-sdk/lib-dynamodb';
import { config } from '../base/config';
import { keyText, type Key } from './keys';
import type { Item, ReadOnlySlot, Slot } from './slot';
import { Contention, getItems, retrying, table, type Opened } from './table';

/** DynamoDB's limit for one transaction. */
export const MAX_WRITES = 100;

interface Expression {
  ConditionExpression?: string;
  ExpressionAttributeNames?: Record<string, string>;
  ExpressionAttributeValues?: Record<string, unknown>;
}

export type Write =
  | { Put: Expression & { Item: Item } }
  | { Update: Expression & { Key: Key; UpdateExpression: string } }
  | { Delete: Expression & { Key: Key } }
  | { ConditionCheck: Expression & { Key: Key } };

/** Nothing was written, because the conditions of these writes did not hold. */
export class ConditionFailed extends Error {
  override name = 'ConditionFailed';
  constructor(readonly writes: Write[]) {
    super('A condition did not hold.');
  }
}

const transientCodes = ['TransactionConflict', 'ThrottlingError', 'ProvisionedThroughputExceeded'];

function explain(error: unknown, writes: Write[]): unknown {
  const codes = (error as TransactionCanceledException).CancellationReasons?.map(
    ({ Code }) => Code,
  );
  const failed = writes.filter((_, index) => codes?.[index] === 'ConditionalCheckFailed');
  // If any item was busy, its own condition went unchecked, so the whole transaction is tried again.
  if (codes?.some((code) => transientCodes.includes(code ?? '')))
    return new Contention('Items were held.');
  return failed.length > 0 ? new ConditionFailed(failed) : error;
}

/** Makes all of the writes or none, in one try. */
export async function commitOnce(writes: Write[]): Promise<void> {
  const TransactItems = writes.map((write) =>
    Object.fromEntries(
      Object.entries(write).map(([action, input]) => [
        action,
        { ...input, TableName: config.tableName() },
      ]),
    ),
  );
  await table()
    .send(new TransactWriteCommand({ TransactItems }))
    .catch((error: unknown) => Promise.reject(explain(error, writes)));
}

/** The SDK does not retry a cancelled transaction, so this does. */
export function commit(writes: Write[]): Promise<void> {
  return retrying(Contention, () => commitOnce(writes));
}

/** A write that fails if the slot is taken. */
export function insert<T>(slot: Slot<T>, value: NonNullable<T>): Write {
  return { Put: { Item: slot.itemFor(value), ConditionExpression: 'attribute_not_exists(pk)' } };
}

/** Collects writes, each on condition that its item is still as this transaction read it. */
export class Transaction {
  readonly writes: Write[] = [];
  readonly #seen = new Map<string, Item | undefined>();

  async readAll<const Slots extends readonly ReadOnlySlot<unknown>[]>(
    slots: Slots,
  ): Promise<Opened<Slots>> {
    const unseen = slots.map((slot) => slot.key).filter((key) => !this.#seen.has(keyText(key)));
    const items = await getItems(unseen);
    unseen.forEach((key, index) => {
      // The first reading counts: decisions may already rest on it.
      if (!this.#seen.has(keyText(key))) this.#seen.set(keyText(key), items[index]);
    });
    return slots.map((slot) => slot.open(this.#seen.get(keyText(slot.key)))) as Opened<Slots>;
  }

  /** A transaction to follow this one once it has committed. It need not read the same items again. */
  next(): Transaction {
    const next = new Transaction();
    for (const [key, item] of this.#seen) next.#seen.set(key, item);
    for (const write of this.writes) {
      if ('Put' in write && next.#seen.has(keyText(write.Put.Item)))
        next.#seen.set(keyText(write.Put.Item), write.Put.Item);
    }
    return next;
  }

  async read<T>(slot: ReadOnlySlot<T>): Promise<T> {
    return (await this.readAll([slot]))[0] as T;
  }

  /** A slot that was not read is expected to be empty. */
  save<T, Value extends NonNullable<T>>(slot: Slot<T>, value: Value): Value {
    const version = (this.#seen.get(keyText(slot.key))?.version ?? 0) + 1;
    this.add({ Put: { Item: { ...slot.itemFor(value), version }, ...this.#unchanged(slot) } });
    return value;
  }

  remove<T>(slot: Slot<T>): void {
    this.add({ Delete: { Key: slot.key, ...this.#unchanged(slot) } });
  }

  /** Commits only if this slot, which is not written, has not changed either. */
  hold(slot: ReadOnlySlot<unknown>): void {
    this.add({ ConditionCheck: { Key: slot.key, ...this.#unchanged(slot) } });
  }

  add(...writes: Write[]): void {
    this.writes.push(...writes);
  }

  #unchanged(slot: ReadOnlySlot<unknown>): Expression {
    const item = this.#seen.get(keyText(slot.key));
    if (!item) return { ConditionExpression: 'attribute_not_exists(pk)' };
    if (!item.version) {
      return { ConditionExpression: 'attribute_exists(pk) AND attribute_not_exists(version)' };
    }
    return {
      ConditionExpression: 'version = :version',
      ExpressionAttributeValues: { ':version': item.version },
    };
  }
}

/** Runs `work` and commits its writes. If what it read has changed meanwhile, it runs again. */
export function atomically<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  return retrying(ConditionFailed, async () => {
    const tx = new Transaction();
    const result = await work(tx);
    if (tx.writes.length > 0) await commit(tx.writes);
    return result;
  });
}
