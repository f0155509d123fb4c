import type { AttributeValue, DynamoDBRecord } from 'aws-lambda';

/** An item as it travels, in DynamoDB's typed JSON. */
export type Item = Record<string, AttributeValue>;

/** A refusal in dynalite's shape. `body` is what the SDK receives. */
export interface Failure extends Error {
  statusCode: number;
  body: { __type: string; message?: string; [member: string]: unknown };
}

export function failure(type: string, message: string, members: object = {}): Failure {
  const body = { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message, ...members };
  return Object.assign(new Error(message), { statusCode: 400, body });
}

export function isFailure(error: unknown, type = ''): error is Failure {
  return (error as Partial<Failure> | undefined)?.body?.__type?.endsWith(type) ?? false;
}

/** The table's stream, as its one consumer sees it. */
export interface Stream {
  /** Up to `limit` records after the saved position. */
  read(limit: number): Promise<DynamoDBRecord[]>;
  /** Records up to this sequence number are never read again, even after a crash. */
  save(position: string): Promise<void>;
}

/** A DynamoDB engine that holds the app's table. */
export interface Database {
  stream: Stream;
  /** Answers one call of the JSON protocol. */
  call(operation: string, input: object): Promise<unknown>;
  /** Deletes the items whose time to live has passed. */
  expire(): Promise<void>;
  /** Empties the table, and leaves nothing in the stream. */
  clear(): Promise<void>;
  close(): Promise<void>;
}
