import type { IncomingMessage } from 'node:http';
import { failure, isFailure, type Database } from '../dynamodb/protocol';
import { json, readBody, type Reply } from '../http';

/** Answers one operation of a service. It returns nothing for one that it does not have. */
export type Service = (operation: string, input: object) => Promise<unknown> | undefined;

export function dynamodbService(database: Database): Record<string, Service> {
  return { DynamoDB_20120810: (operation, input) => database.call(operation, input) };
}

/** The protocol of DynamoDB, SSM and EventBridge: `x-amz-target` names service and operation. */
export async function answerAwsCall(
  request: IncomingMessage,
  services: Record<string, Service | undefined>,
): Promise<Reply> {
  const target = String(request.headers['x-amz-target'] ?? `${request.method} ${request.url}`);
  const [service = '', operation = ''] = target.split('.');
  const headers = { 'content-type': request.headers['content-type'] ?? 'application/json' };
  const body = await readBody(request);
  try {
    const output = services[service]?.(operation, JSON.parse(body.toString()) as object);
    if (output) return json(200, await output, headers);
    throw failure('UnknownOperationException', `The local host has no stand-in for ${target}.`);
  } catch (error) {
    if (!isFailure(error)) throw error;
    return json(error.statusCode, error.body, headers);
  }
}
