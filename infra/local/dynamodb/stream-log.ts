import type { DynamoDBRecord } from 'aws-lambda';
import type { ItemChange } from './effects';
import type { Stream } from './protocol';
import type { Changes, Rows } from './rows';
import { keyOf } from './table';

const PREFIX = 'stream/';
const END = 'stream0';
const POSITION = 'stream-position';

/** DynamoDB's sequence numbers have at least 21 digits. */
const sequenceNumber = (count: number): string => String(count).padStart(21, '0');

/** The stream, kept beside the items so that one batch commits both. */
export class StreamLog implements Stream {
  private constructor(
    private readonly rows: Rows,
    private position: string,
    private count: number,
  ) {}

  static async open(rows: Rows): Promise<StreamLog> {
    const position = rows.stored(POSITION) ?? sequenceNumber(0);
    const range = { gt: PREFIX + position, lt: END, reverse: true, limit: 1 };
    const [lastKey] = await rows.level.keys(range).all();
    return new StreamLog(rows, position, Number(lastKey?.slice(PREFIX.length) ?? position));
  }

  append({ before, after }: ItemChange, changes: Changes, byTimeToLive: boolean): void {
    const SequenceNumber = sequenceNumber(++this.count);
    const record: DynamoDBRecord = {
      eventID: SequenceNumber,
      eventName: after ? (before ? 'MODIFY' : 'INSERT') : 'REMOVE',
      eventVersion: '1.1',
      eventSource: 'aws:dynamodb',
      awsRegion: 'us-east-1',
      dynamodb: {
        ApproximateCreationDateTime: Math.floor(Date.now() / 1000),
        Keys: keyOf(after ?? before ?? {}),
        SequenceNumber,
        StreamViewType: 'KEYS_ONLY',
      },
    };
    if (byTimeToLive) {
      record.userIdentity = { type: 'Service', principalId: 'dynamodb.amazonaws.com' };
    }
    changes.set(PREFIX + SequenceNumber, JSON.stringify(record));
  }

  async read(limit: number): Promise<DynamoDBRecord[]> {
    const { position } = this;
    if (Number(position) === this.count) return [];
    const texts = await this.rows.level.values({ gt: PREFIX + position, lt: END, limit }).all();
    return texts.map((text) => JSON.parse(text) as DynamoDBRecord);
  }

  async save(position: string): Promise<void> {
    const changes: Changes = new Map([[POSITION, position]]);
    for (let count = Number(this.position) + 1; count <= Number(position); count++) {
      changes.set(PREFIX + sequenceNumber(count), undefined);
    }
    this.position = position;
    await this.rows.commit(changes);
  }

  skipAll(): Promise<void> {
    return this.save(sequenceNumber(this.count));
  }
}
