import middy from '@middy/core';
import type { Context } from 'aws-lambda';
import type * as z from 'zod';
import type { Contract } from '#shared/contracts/contract';
import { guards, type Caller, type Guard } from './access';
import { config } from '../base/config';
import { isSecret, sha256 } from '../base/ids';
import { notFound, Refusal } from '../base/refusal';
import type { Attempt } from '../base/attempt';
import { readAttempt, readInput, type HttpEvent } from './request';
import { errorResponse, replyResponse, withinLambdasLimit, type HttpResponse } from './response';

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

interface Call<C extends Contract> {
  params: Parsed<C['params']>;
  query: Parsed<C['query']>;
  body: Parsed<C['body']>;
  caller: Caller<C['access']>;
  attempt: C['idempotent'] extends true ? Attempt : undefined;
  event: HttpEvent;
  setCookie: (cookie: string) => void;
}

function checkOrigin({ headers }: HttpEvent): void {
  if (!isSecret(sha256(headers['x-origin-secret'] ?? ''), config.originSecretHash())) {
    throw new Refusal(403, 'forbidden', "Call the API through the app's own address.");
  }
  const orgId = headers['x-organization-id'];
  if (orgId && orgId !== config.orgId()) throw notFound('That organization');
}

/** Makes a contract's Lambda handler: check access, parse the input, apply the rule, trim the reply. */
export function route<C extends Contract>(
  contract: C,
  handle: (call: Call<C>) => Promise<z.input<C['reply']>>,
  guard: Guard = guards[contract.access],
): (event: HttpEvent, context: Context) => Promise<HttpResponse> {
  const name = `${contract.method} ${contract.path}`;

  async function respond(event: HttpEvent): Promise<HttpResponse> {
    const caller: { clerkId?: string } | undefined = await guard(event);
    const input = readInput(contract, event);
    const attempt = contract.idempotent && readAttempt(event, caller?.clerkId ?? '', [name, input]);
    const cookies: string[] = [];
    const setCookie = (cookie: string): void => void cookies.push(cookie);
    const reply = await handle({ ...input, caller, attempt, event, setCookie } as Call<C>);
    const response = withinLambdasLimit(
      replyResponse(contract, reply),
      event.headers['accept-encoding'],
    );
    return { ...response, ...(cookies.length > 0 && { cookies }) };
  }

  return middy<HttpEvent, HttpResponse>({ timeoutEarlyInMillis: 0 })
    .before(({ event }) => checkOrigin(event))
    .onError(({ error }) => errorResponse(error, name))
    .handler(respond);
}
