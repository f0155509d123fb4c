import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { gzipSync } from 'node:zlib';
import type { Contract } from '#shared/contracts/contract';
import { isBusy } from '../store/table';
import { logFailure } from '../base/log';
import { Refusal, unavailable } from '../base/refusal';

export type HttpResponse = APIGatewayProxyStructuredResultV2;

function json(statusCode: number, body: unknown, headers: object = {}): HttpResponse {
  return {
    statusCode,
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'cache-control': 'no-store',
      ...headers,
    },
    body: JSON.stringify(body),
  };
}

function sharedFor(seconds: number): Record<string, string> {
  return { 'cache-control': `public, max-age=0, s-maxage=${seconds}` };
}

export function replyResponse(contract: Contract, reply: unknown): HttpResponse {
  const trimmed = contract.reply.parse(reply);
  if (contract.redirects) return json(302, trimmed, { location: (trimmed as { url: string }).url });
  if (contract.pageSeconds) {
    const headers = {
      'content-type': 'text/html; charset=utf-8',
      ...sharedFor(contract.pageSeconds),
    };
    return { statusCode: 200, headers, body: (trimmed as { html: string }).html };
  }
  const response = json(
    200,
    trimmed,
    contract.cacheSeconds ? sharedFor(contract.cacheSeconds) : {},
  );
  if (!contract.plainText) return response;
  const headers = { ...response.headers, 'content-type': 'text/plain; charset=utf-8' };
  return { ...response, headers, body: (trimmed as { text: string }).text };
}

/** Lambda allows 6 MiB for the response as JSON, in which the body's quotes are escaped. */
const fits = (response: HttpResponse): boolean =>
  (response.body ?? '').length < 1_000_000 ||
  Buffer.byteLength(JSON.stringify(response)) < 6_250_000;

/** Only a whole list, asked for without its parts, can be too long. It is then compressed. */
export function withinLambdasLimit(response: HttpResponse, acceptEncoding = ''): HttpResponse {
  if (fits(response)) return response;
  const compressed = acceptEncoding.includes('gzip') && {
    ...response,
    headers: { ...response.headers, 'content-encoding': 'gzip' },
    body: gzipSync(response.body ?? '').toString('base64'),
    isBase64Encoded: true,
  };
  if (compressed && fits(compressed)) return compressed;
  throw new Refusal(
    413,
    'reply_too_large',
    'This list is over 6 MB. Accept gzip, or ask for it in parts, with `resume` or `page`.',
  );
}

/** The one place where errors become statuses. */
export function errorResponse(error: unknown, call: string): HttpResponse {
  if (error instanceof Refusal) {
    const wait = error.retryAfterSeconds && { 'retry-after': String(error.retryAfterSeconds) };
    const { status, message, code, params } = error;
    return json(status, { error: message, code, params }, wait || {});
  }
  logFailure('A call failed', error, { call });
  if (isBusy(error)) {
    return errorResponse(unavailable('busy', 'We are very busy. Please try again.'), call);
  }
  return json(500, {
    error: 'Something went wrong on our side. Please try again.',
    code: 'internal',
  });
}
