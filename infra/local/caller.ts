import { parseSetCookie } from 'cookie';
import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { routes, type Api, type Reply } from '#shared/contracts/index';
import { VIEWER_ADDRESS_HEADER } from './cdn/cdn';

type Part<Call extends keyof Api, Name extends string> =
  Api[Call] extends Record<Name, z.ZodType> ? z.input<Api[Call][Name]> : never;

export interface CallOptions<Call extends keyof Api> {
  params?: Part<Call, 'params'>;
  query?: Part<Call, 'query'>;
  /** A string is sent as it is. */
  body?: Part<Call, 'body'> | string;
  /** Random by default, where the route takes one. `null` sends none. */
  idempotencyKey?: string | null;
  headers?: Record<string, string>;
}

export interface Outcome<Body> {
  status: number;
  body: Body & { error?: string; code?: string };
  headers: Headers;
}

export interface CallerOptions {
  token?: string;
  /** The address that the CDN should take for the caller's. */
  address?: string;
  send?(
    url: URL,
    init: { method: string; headers: Record<string, string>; body?: string; redirect: 'manual' },
  ): Promise<Response>;
}

const idempotentCalls = new Set(
  routes.filter((route) => route.idempotent).map(({ method, path }) => `${method} ${path}`),
);

/** One browser's calls to a running host, typed from the contracts, with its own cookies. */
export class Caller {
  private readonly cookies = new Map<string, string>();

  constructor(
    private readonly origin: string,
    private readonly options: CallerOptions = {},
  ) {}

  /** The reply of a call that must succeed. */
  async api<Call extends keyof Api>(call: Call, options?: CallOptions<Call>): Promise<Reply<Call>> {
    const { status, body } = await this.attempt(call, options);
    if (status >= 300) throw new Error(`${call} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** The outcome of a call, whatever its status. A redirect is not followed. */
  async attempt<Call extends keyof Api>(
    call: Call,
    options: CallOptions<Call> = {},
  ): Promise<Outcome<Reply<Call>>> {
    const { params, query, body } = options as Record<string, Record<string, string> | undefined>;
    const { token, address, send = fetch } = this.options;
    const [method = '', template = ''] = call.split(' ');
    const path = template.replace(/{(\w+)}/g, (_, name) =>
      encodeURIComponent(params?.[name] ?? ''),
    );
    const url = new URL(path, this.origin);
    for (const [name, value] of Object.entries(query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, value);
    }
    const { idempotencyKey = idempotentCalls.has(call) ? randomUUID() : null } = options;
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(address && { [VIEWER_ADDRESS_HEADER]: address }),
      ...(this.cookies.size && { cookie: [...this.cookies.values()].join('; ') }),
      ...(idempotencyKey !== null && { 'idempotency-key': idempotencyKey }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...options.headers,
    };
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await send(url, { method, headers, body: sent, redirect: 'manual' });

    for (const line of response.headers.getSetCookie()) {
      this.cookies.set(parseSetCookie(line).name, line.split(';')[0] ?? '');
    }
    const text = await response.text();
    const type = response.headers.get('content-type') ?? '';
    const field = type.startsWith('text/html') ? 'html' : 'text';
    const reply = type.startsWith('text/') ? { [field]: text } : JSON.parse(text || '{}');
    return { status: response.status, body: reply, headers: response.headers };
  }
}
