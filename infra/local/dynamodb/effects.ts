import db from 'dynalite/db/index.js';
import { itemPrefix, MAX_ITEM_BYTES, run, type Action, type Space, type Table } from './dynalite';
import { failure, type Item } from './protocol';
import type { Changes, Rows } from './rows';

export interface ItemChange {
  key: string;
  before?: Item;
  after?: Item;
}

/** dynalite counts a string's UTF-16 units where DynamoDB counts its UTF-8 bytes. */
export function itemBytes(item: Item, text = JSON.stringify(item)): number {
  return db.itemSize(item) + Buffer.byteLength(text) - text.length;
}

/** The effects of one request, which reach the disk together or not at all. */
export class Effects {
  readonly changes: Changes = new Map();
  readonly items: ItemChange[] = [];
  /** The item that the last action found. */
  found: Item | undefined;
  private foundText = '';

  constructor(
    private readonly rows: Rows,
    readonly table: Table,
  ) {}

  read(key: string): Item | undefined {
    this.foundText = this.rows.latest(itemPrefix + key) ?? '';
    return (this.found = this.foundText ? (JSON.parse(this.foundText) as Item) : undefined);
  }

  apply(action: Action, parsed: object): unknown {
    let outcome: { error: unknown; output: unknown } | undefined;
    const space = (prefix: string): Space => this.space(prefix);
    run(action, parsed, this.table, space, (error, output) => (outcome = { error, output }));
    if (!outcome) throw new Error(`dynalite's ${action} yielded, so writes are no longer serial.`);
    if (outcome.error) throw outcome.error;
    return outcome.output;
  }

  private space(prefix: string): Space {
    const write = (key: string, item: Item | undefined, done: () => void): void => {
      const text = item && JSON.stringify(item);
      if (prefix === itemPrefix) this.noteItem(key, item, text);
      this.changes.set(prefix + key, text);
      done();
    };
    return {
      lock: (_key, work) => work((done) => done),
      get: (key, done) => done(null, this.read(key)),
      put: write,
      del: (key, done) => write(key, undefined, done),
    };
  }

  private noteItem(key: string, after: Item | undefined, text = ''): void {
    if (after && text.length * 3 > MAX_ITEM_BYTES && itemBytes(after, text) > MAX_ITEM_BYTES) {
      throw failure('ValidationException', 'Item size has exceeded the maximum allowed size');
    }
    // A write that changes nothing leaves no stream record.
    if (text !== this.foundText) this.items.push({ key, before: this.found, after });
  }
}
