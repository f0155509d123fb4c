import type { DynamoDBBatchResponse, DynamoDBRecord } from 'aws-lambda';
import type { Trigger } from '#shared/contracts/triggers';
import type { Stream } from '../dynamodb/protocol';
import type { Invoke } from '../functions';
import { Tasks } from '../tasks';
import { matches } from './pattern';

const RETRY_DELAYS_MS = [25, 50, 100, 200, 400, 800];
const RECORDS_PER_READ = 1_000;
const KEPT_BATCHES = 20;

interface Batch {
  records: DynamoDBRecord[];
  /** Where the stream stands once they are handled. Absent if it had nothing at all. */
  position?: string;
  full: boolean;
}

const positionOf = (record: DynamoDBRecord): string | undefined => record.dynamodb?.SequenceNumber;

/** Lambda's event source mapping for the table's one stream consumer. */
export class StreamPoller {
  /** The latest batches that the function was given, oldest first. */
  readonly batches: DynamoDBRecord[][] = [];
  private readonly tasks = new Tasks();
  private readonly source: Extract<Trigger['source'], { kind: 'stream' }>;
  private turn: Promise<unknown> = Promise.resolve();
  private paused = false;

  constructor(
    private readonly stream: Stream,
    private readonly trigger: Trigger,
    private readonly invoke: Invoke,
    private readonly pollMs: number,
  ) {
    if (trigger.source.kind !== 'stream') throw new Error(`${trigger.name} reads no stream.`);
    this.source = trigger.source;
  }

  start(): void {
    this.paused = false;
    this.tasks.run(this.keepPolling());
  }

  async stop(): Promise<void> {
    this.paused = true;
    await this.tasks.cancel();
    await this.turn;
  }

  /** Records wait in the stream until `resume`. */
  async pause(): Promise<void> {
    this.paused = true;
    await this.turn;
  }

  resume(): void {
    this.paused = false;
  }

  /** Delivers all that is waiting, unless paused. Says whether there was anything. */
  async drain(): Promise<boolean> {
    let delivered = false;
    while (await this.poll()) delivered = true;
    return delivered;
  }

  /** Takes what is waiting out of the stream undelivered, to lose it or to `deliver` it at will. */
  take(): Promise<DynamoDBRecord[]> {
    return this.inTurn(async () => {
      const taken: DynamoDBRecord[] = [];
      for (;;) {
        const { records, position } = await this.nextBatch();
        if (!position) return taken;
        taken.push(...records);
        await this.stream.save(position);
      }
    });
  }

  /** Invokes the function once with these records. */
  async deliver(records: DynamoDBRecord[]): Promise<DynamoDBBatchResponse | undefined> {
    const { name, timeoutSeconds } = this.trigger;
    const reply = await this.invoke(`triggers/${name}`, { Records: records }, timeoutSeconds);
    return reply as DynamoDBBatchResponse | undefined;
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  private async keepPolling(): Promise<void> {
    let outcome: 'full' | 'some' | undefined;
    // A backlog is read without a pause, as Lambda does.
    while (await this.tasks.wait(outcome === 'full' ? 0 : this.pollMs)) {
      outcome = await this.poll().catch((error: unknown) => void console.error(error));
    }
  }

  private poll(): Promise<'full' | 'some' | undefined> {
    return this.inTurn(async () => {
      if (this.paused) return undefined;
      const { records, position, full } = await this.nextBatch();
      if (!position) return undefined;
      if (records.length && !(await this.deliverWithRetries(records))) return undefined;
      await this.stream.save(position);
      return full ? 'full' : 'some';
    });
  }

  private async nextBatch(): Promise<Batch> {
    const { filter, batchSize } = this.source;
    const read = await this.stream.read(RECORDS_PER_READ);
    const records = read.filter((record) => matches(filter, record)).slice(0, batchSize);
    const isCut = records.length === batchSize;
    const last = (isCut ? records : read).at(-1);
    const full = isCut || read.length === RECORDS_PER_READ;
    return { records, position: last && positionOf(last), full };
  }

  /** Retries from the first failure. False if the host stopped first, which keeps the records. */
  private async deliverWithRetries(batch: DynamoDBRecord[]): Promise<boolean> {
    this.batches.push(batch);
    this.batches.splice(0, this.batches.length - KEPT_BATCHES);
    let records = batch;
    for (const delayMs of [0, ...RETRY_DELAYS_MS]) {
      if (delayMs && !(await this.tasks.wait(delayMs))) return false;
      try {
        const failures = (await this.deliver(records))?.batchItemFailures ?? [];
        if (!failures.length) return true;
        const failed = new Set<unknown>(failures.map((failure) => failure.itemIdentifier));
        const first = records.findIndex((record) => failed.has(positionOf(record)));
        records = records.slice(Math.max(first, 0));
      } catch (error) {
        console.error(`${this.trigger.name} failed:`, error);
      }
    }
    console.error(`${this.trigger.name} gave up on ${records.length} records; the sweep has them.`);
    return true;
  }
}
