import type { ClassicLevel } from 'classic-level';
import { Readable } from 'node:stream';

/** Row keys and their new JSON. `undefined` deletes the row. */
export type Changes = Map<string, string | undefined>;

export interface Range {
  gt?: string;
  gte?: string;
  lt?: string;
  lte?: string;
  reverse?: boolean;
  limit?: number;
}

const READ_AHEAD_ROWS = 256;

/**
 * The rows on disk. A write is decided without yielding, against `latest`, so writes are serial
 * with no lock. Those decided while one LevelDB batch is on its way share the next batch. Readers
 * see only what is on disk.
 */
export class Rows {
  private writing: Changes = new Map();
  private waiting: Changes = new Map();
  private flushed: Promise<void> = Promise.resolve();

  constructor(readonly level: ClassicLevel) {}

  stored(key: string): string | undefined {
    return this.level.getSync(key);
  }

  latest(key: string): string | undefined {
    if (this.waiting.has(key)) return this.waiting.get(key);
    return this.writing.has(key) ? this.writing.get(key) : this.stored(key);
  }

  /**
   * Resolves once these changes, and all before them, would survive a kill. After a failed batch
   * every later one fails too, since it may have been decided on what was lost.
   */
  commit(changes: Changes): Promise<void> {
    if (changes.size && !this.waiting.size) this.flushed = this.flushed.then(() => this.flush());
    for (const [key, value] of changes) this.waiting.set(key, value);
    return this.flushed;
  }

  /** Parsed values, from one snapshot. */
  values(prefix: string, { gt, gte, lt, lte, reverse, limit }: Range): Readable {
    const iterator = this.level.values({
      ...(gt === undefined ? { gte: prefix + (gte ?? '') } : { gt: prefix + gt }),
      ...(lte === undefined ? { lt: prefix + (lt ?? '\x7f') } : { lte: prefix + lte }),
      reverse,
      limit,
      highWaterMarkBytes: 256 * 1024,
    });
    return new Readable({
      objectMode: true,
      read() {
        iterator.nextv(READ_AHEAD_ROWS).then(
          (texts) => {
            for (const text of texts) this.push(JSON.parse(text));
            if (!texts.length) this.push(null);
          },
          (error: Error) => this.destroy(error),
        );
      },
      destroy: (error, done) => void iterator.close().then(() => done(error)),
    });
  }

  private async flush(): Promise<void> {
    [this.writing, this.waiting] = [this.waiting, new Map()];
    const batch = this.level.batch();
    for (const [key, value] of this.writing) {
      if (value === undefined) batch.del(key);
      else batch.put(key, value);
    }
    await batch.write();
    this.writing = new Map();
  }
}
