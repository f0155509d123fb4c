import { createRequire } from 'node:module';
import { failure, type Item } from './protocol';
import type { Range } from './rows';

export const MAX_ITEM_BYTES = 400 * 1024;

type Done<Value = unknown> = (error?: unknown, value?: Value) => void;

/** One key space of dynalite's store: the items, or an index. */
export interface Space {
  get?(key: string, done: Done<Item>): void;
  put?(key: string, item: Item, done: Done): void;
  del?(key: string, done: Done): void;
  lock?(key: string, work: (release: (done: Done) => Done) => void): void;
  createValueStream?(range: Range): NodeJS.ReadableStream;
}

export interface Table {
  TableName?: string;
}

export type Action =
  | 'getItem'
  | 'batchGetItem'
  | 'query'
  | 'scan'
  | 'putItem'
  | 'updateItem'
  | 'deleteItem'
  | 'batchWriteItem';

const require = createRequire(import.meta.url);
const validations = require('dynalite/validations');
const options = { maxItemSize: MAX_ITEM_BYTES };

const loaded = new Map<Action, ReturnType<typeof require>>();

function load(action: Action): ReturnType<typeof require> {
  if (!loaded.has(action)) {
    const run = require(`dynalite/actions/${action}`);
    loaded.set(action, { run, ...require(`dynalite/validations/${action}`) });
  }
  return loaded.get(action);
}

export const itemPrefix = 'item/';

/** Checks a request as DynamoDB does, and returns it with its expressions parsed. */
export function parse<Input extends object>(action: Action, input: Input): Input {
  const { types, custom } = load(action);
  // dynalite's check of JSON types is left out: it is slow, and the SDK sends no wrong ones.
  const parsed = { ...input };
  validations.checkValidations(parsed, types, custom, { options });
  return parsed;
}

export function requireTable(table: Table, name: string | undefined): void {
  if (name !== table.TableName) {
    throw failure('ResourceNotFoundException', 'Requested resource not found');
  }
}

/** Runs one of dynalite's own actions on our storage. It waits only if the spaces do. */
export function run(
  action: Action,
  parsed: object,
  table: Table,
  space: (prefix: string) => Space,
  done: Done,
): void {
  const store = {
    options,
    getTable(name: string, found: Done<Table>) {
      requireTable(table, name);
      found(null, table);
    },
    getItemDb: () => space(itemPrefix),
    getIndexDb: (_kind: string, _table: string, index: string) => space(`index/${index}/`),
  };
  load(action).run(store, parsed, done);
}
