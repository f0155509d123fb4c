import { tableDefinition } from '#functions/store/definition';
import { openLevel } from '../level';
import { Effects, type ItemChange } from './effects';
import { parse, run, type Action, type Space, type Table } from './dynalite';
import { failure, isFailure, type Database, type Item } from './protocol';
import { Rows, type Changes } from './rows';
import { StreamLog } from './stream-log';
import { describeTable, keyOf } from './table';
import { oldItem, Transactions, type Write } from './transaction';

const reads: Record<string, Action> = {
  GetItem: 'getItem',
  BatchGetItem: 'batchGetItem',
  Query: 'query',
  Scan: 'scan',
};
const writes: Record<string, Action> = {
  PutItem: 'putItem',
  UpdateItem: 'updateItem',
  DeleteItem: 'deleteItem',
  BatchWriteItem: 'batchWriteItem',
};

const EXPIRY = 'expiry/';
const expiryPrefix = (seconds: number): string =>
  EXPIRY + String(Math.floor(seconds)).padStart(12, '0');

function expiryKey(key: string, item: Item | undefined): string | undefined {
  const seconds = item?.[tableDefinition.timeToLive]?.N;
  return seconds && `${expiryPrefix(Number(seconds))}/${key}`;
}

function indexExpiry({ key, before, after }: ItemChange, changes: Changes): void {
  const [was, is] = [expiryKey(key, before), expiryKey(key, after)];
  if (was === is) return;
  if (was) changes.set(was, undefined);
  if (is && after) changes.set(is, JSON.stringify(keyOf(after)));
}

/** dynalite's validation and expressions on one LevelDB, with transactions, a stream and TTL. */
export class EmbeddedDatabase implements Database {
  private readonly transactions = new Transactions();

  private constructor(
    private readonly rows: Rows,
    private readonly table: Table,
    readonly stream: StreamLog,
  ) {}

  static async open(dataDir: string, tableName: string): Promise<EmbeddedDatabase> {
    const rows = new Rows(await openLevel(dataDir, 'table'));
    return new EmbeddedDatabase(rows, describeTable(tableName), await StreamLog.open(rows));
  }

  async call(operation: string, input: Write): Promise<unknown> {
    const [read, write] = [reads[operation], writes[operation]];
    if (read) return this.read(read, input);
    if (write) return this.write((effects) => applyOne(write, input, effects));
    if (operation === 'TransactWriteItems') {
      return this.write((effects) => this.transactions.apply(input as object, effects));
    }
    throw failure('UnknownOperationException', `The local DynamoDB has no ${operation}.`);
  }

  async expire(): Promise<void> {
    const range = { gt: EXPIRY, lt: expiryPrefix(Date.now() / 1000) };
    for await (const [key, text] of this.rows.level.iterator(range)) {
      // The item may have been given more time since the iterator's snapshot.
      if (this.rows.latest(key) === undefined) continue;
      const input = { TableName: this.table.TableName, Key: JSON.parse(text) as Item };
      await this.write((effects) => applyOne('deleteItem', input, effects), true);
    }
  }

  async clear(): Promise<void> {
    await this.stream.skipAll();
    const keys = await this.rows.level.keys({ lt: 'stream' }).all();
    await this.rows.commit(new Map(keys.map((key) => [key, undefined])));
  }

  async close(): Promise<void> {
    await this.rows.commit(new Map()).finally(() => this.rows.level.close());
  }

  private read(action: Action, input: object): Promise<unknown> {
    const space = (prefix: string): Space => ({
      get: (key, done) => {
        const text = this.rows.stored(prefix + key);
        done(null, text === undefined ? undefined : (JSON.parse(text) as Item));
      },
      createValueStream: (range) => this.rows.values(prefix, range),
    });
    return new Promise((resolve, reject) =>
      run(action, parse(action, input), this.table, space, (error, output) =>
        error ? reject(error) : resolve(output),
      ),
    );
  }

  private async write(
    decide: (effects: Effects) => unknown,
    byTimeToLive = false,
  ): Promise<unknown> {
    const effects = new Effects(this.rows, this.table);
    let output: unknown;
    try {
      output = decide(effects);
    } catch (error) {
      // The refusal may rest on a write that is not yet on disk.
      await this.rows.commit(new Map());
      throw error;
    }
    for (const change of effects.items) {
      indexExpiry(change, effects.changes);
      this.stream.append(change, effects.changes, byTimeToLive);
    }
    await this.rows.commit(effects.changes);
    return output;
  }
}

function applyOne(action: Action, input: Write, effects: Effects): unknown {
  try {
    return effects.apply(action, parse(action, input));
  } catch (error) {
    if (isFailure(error, 'ConditionalCheckFailedException')) {
      Object.assign(error.body, oldItem(input, effects));
    }
    throw error;
  }
}
