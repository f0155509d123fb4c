import type { ClassicLevel } from 'classic-level';

/** What a stand-in remembers: read from memory, written through to disk in order. */
export class Records<Value> {
  private written: Promise<void> = Promise.resolve();

  private constructor(
    private readonly level: ClassicLevel,
    private readonly prefix: string,
    private readonly byId: Map<string, Value>,
  ) {}

  static async open<Value>(level: ClassicLevel, name: string): Promise<Records<Value>> {
    const prefix = `${name}/`;
    const rows = await level.iterator({ gt: prefix, lt: `${name}0` }).all();
    const entries = rows.map(
      ([key, text]) => [key.slice(prefix.length), JSON.parse(text)] as const,
    );
    return new Records(level, prefix, new Map(entries));
  }

  get(id: string): Value | undefined {
    return this.byId.get(id);
  }

  all(): Value[] {
    return [...this.byId.values()];
  }

  set(id: string, value: Value): Promise<void> {
    this.byId.set(id, value);
    const text = JSON.stringify(value);
    return this.write(() => this.level.put(this.prefix + id, text));
  }

  delete(id: string): Promise<void> {
    this.byId.delete(id);
    return this.write(() => this.level.del(this.prefix + id));
  }

  async clear(): Promise<void> {
    await Promise.all([...this.byId.keys()].map((id) => this.delete(id)));
  }

  /** LevelDB runs writes on a thread pool, where a later one could overtake an earlier one. */
  private write(operation: () => Promise<void>): Promise<void> {
    return (this.written = this.written.then(operation, operation));
  }
}
