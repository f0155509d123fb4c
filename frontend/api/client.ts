import type * as z from 'zod';
import type { Api, Reply } from '#shared/contracts/index';
import { ApiError } from '../base/api-error';
import { hearServerTime } from '../base/server-clock';

const TIMEOUT_MS = 30_000;
const TOKEN_TIMEOUT_MS = 10_000;
/** The CDN shares public replies between visitors, and a guest's link carries its own key. */
const NEEDS_NO_TOKEN = /^\/api\/(public|guest)\//;

type Part<Call extends keyof Api, Name extends string> =
  Api[Call] extends Record<Name, z.ZodType> ? z.input<Api[Call][Name]> : never;

export interface Request<Call extends keyof Api> {
  params?: Part<Call, 'params'>;
  query?: Part<Call, 'query'>;
  body?: Part<Call, 'body'>;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

interface Session {
  getToken?: () => Promise<string | null>;
  orgId?: string;
}

interface Refused {
  error?: string;
  code?: string;
  params?: ApiError['params'];
}

let session: Session = {};

/** Calls made from now on carry this user's token and this organization's id. */
export function setSession(changes: Session): void {
  session = { ...session, ...changes };
}

function addressOf(path: string, params: object = {}, query: object = {}): string {
  const values = params as Record<string, string>;
  const filled = path.replace(/{(\w+)}/g, (_, name: string) =>
    encodeURIComponent(values[name] ?? ''),
  );
  const pairs = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  return pairs.length ? `${filled}?${new URLSearchParams(pairs as string[][])}` : filled;
}

/** Clerk's `getToken` never settles while its script is blocked. */
function readToken(): Promise<string | null | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No token in time.')), TOKEN_TIMEOUT_MS);
    void Promise.resolve(session.getToken?.())
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function send<Call extends keyof Api>(call: Call, request: Request<Call>): Promise<Response> {
  const [method, path = ''] = call.split(' ');
  const token = NEEDS_NO_TOKEN.test(path) ? null : await readToken();
  const headers = new Headers();
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (session.orgId) headers.set('x-organization-id', session.orgId);
  if (request.idempotencyKey) headers.set('idempotency-key', request.idempotencyKey);
  if (request.body) headers.set('content-type', 'application/json');
  return fetch(addressOf(path, request.params as object, request.query as object), {
    method,
    headers,
    body: request.body && JSON.stringify(request.body),
    signal: request.signal ?? AbortSignal.timeout(TIMEOUT_MS),
  });
}

/** Makes a call, typed from its contract: `api('PUT /api/guests/{id}', { params, body })`. */
export async function api<Call extends keyof Api>(
  call: Call,
  request: Request<Call> = {},
): Promise<Reply<Call>> {
  const response = await send(call, request).catch(() => {
    throw new ApiError('No connection. Check your network and try again.', 0, 'offline');
  });
  const reply: unknown = await response.json().catch(() => undefined);
  const { serverTime } = (reply ?? {}) as { serverTime?: string };
  if (serverTime) hearServerTime(serverTime);
  if (response.ok && reply) return reply as Reply<Call>;

  // A throttled gateway or a broken connection answers without our `{error, code}`.
  const { error, code, params } = (reply ?? {}) as Refused;
  const retryAfterSeconds = Number(response.headers.get('retry-after'));
  throw new ApiError(
    error ?? 'The server is busy. Please try again.',
    response.ok ? 0 : response.status,
    code ?? 'unavailable',
    retryAfterSeconds ? retryAfterSeconds * 1000 : undefined,
    params,
  );
}
