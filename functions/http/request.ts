import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type * as z from 'zod';
import type { Contract } from '#shared/contracts/contract';
import { limits } from '#shared/limits';
import type { Attempt } from '../base/attempt';
import { idFrom, randomId } from '../base/ids';
import { badInput, Refusal } from '../base/refusal';

export type HttpEvent = APIGatewayProxyEventV2;

/** Stripe's events are larger than anything the app sends, and the bus takes up to 256 kB. */
const WEBHOOK_BYTES = 256 * 1024;

export function rawBody(event: HttpEvent): Buffer {
  return Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
}

function readJson(contract: Contract, event: HttpEvent): unknown {
  const bytes = rawBody(event);
  const maxBytes = contract.access === 'stripe' ? WEBHOOK_BYTES : limits.requestBytes;
  if (bytes.length > maxBytes) {
    throw new Refusal(413, 'too_large', `The request is too large: at most ${maxBytes / 1024} kB.`);
  }
  try {
    return JSON.parse(new TextDecoder().decode(bytes).trim() || '{}');
  } catch {
    throw badInput('The request body is not valid JSON.');
  }
}

/** For fields whose schema has no sentence of its own. */
const describeIssue: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join('.') || 'The request body';
  if (issue.input === undefined) return `${field} is required.`;
  if (issue.code === 'invalid_type') return `${field} must be of type ${issue.expected}.`;
  if (issue.code === 'invalid_value') return `${field} must be one of ${issue.values.join(', ')}.`;
  if (issue.code === 'too_big') return `${field} is over its limit of ${issue.maximum}.`;
  if (issue.code === 'too_small') return `${field} is under its minimum of ${issue.minimum}.`;
  return `${field} is not valid.`;
};

function parse(schema: z.ZodType | undefined, read: () => unknown): unknown {
  const result = schema?.safeParse(read(), { error: describeIssue });
  if (!result?.error) return result?.data;
  const [issue] = result.error.issues;
  const params = issue?.code === 'custom' ? issue.params : undefined;
  throw badInput(issue?.message ?? 'The request is not valid.').with({
    reason: 'invalid_field',
    field: issue?.path.join('.') ?? '',
    ...params,
  });
}

export function readInput(
  contract: Contract,
  event: HttpEvent,
): Record<'params' | 'query' | 'body', unknown> {
  return {
    // API Gateway has already decoded these.
    params: parse(contract.params, () => event.pathParameters ?? {}),
    query: parse(contract.query, () => event.queryStringParameters ?? {}),
    body: parse(contract.body, () => readJson(contract, event)),
  };
}

export function readAttempt(event: HttpEvent, senderId: string, asked: unknown): Attempt {
  const key = event.headers['idempotency-key']?.trim() || randomId();
  if (key.length > limits.idempotencyKeyLength) {
    throw badInput(
      `Idempotency-Key is too long: at most ${limits.idempotencyKeyLength} characters.`,
    );
  }
  return { id: idFrom(senderId, key), fingerprint: idFrom(asked) };
}
