import type { IncomingMessage } from 'node:http';
import qs from 'qs';
import { standInSecrets } from '../environment';
import { json, readBody, type Reply } from '../http';
import type { Records } from '../records';
import type { StripeAccount } from './account';
import { endpoints } from './endpoints';
import { stripeError } from './objects';
import { checkKey } from './standing';

export interface Replay {
  request: string;
  reply: Reply;
}

function faultReply(status: number): Reply {
  const [message, code] =
    status === 429 ? ['Too many requests.', 'rate_limit'] : ['Stripe is down.'];
  return stripeError(status, message, { code }).reply;
}

/** Stripe's wire protocol: form parameters or, for v2, JSON, the secret key and idempotency keys. */
export class StripeApi {
  private readonly keysInUse = new Set<string>();

  constructor(
    private readonly account: StripeAccount,
    private readonly replays: Records<Replay>,
  ) {}

  async answer(request: IncomingMessage, url: URL): Promise<Reply | undefined> {
    const { method, headers } = request;
    const id = /\/((?:cs|pi|acct)_\w+)(?:\/|$)/.exec(url.pathname)?.[1] ?? '';
    const name = `${method} ${id ? url.pathname.replace(id, '{id}') : url.pathname}`;
    const form = method === 'GET' ? url.search.slice(1) : (await readBody(request)).toString();
    const endpoint = endpoints[name];
    if (!endpoint) throw stripeError(404, `The Stripe stand-in has no ${name}.`);
    const secretKey = headers.authorization?.replace(/^Bearer /, '') ?? '';
    const known = secretKey === standInSecrets['stripe-secret-key'];
    checkKey(this.account.standing, secretKey, known, name);

    const isJson = method === 'POST' && url.pathname.startsWith('/v2/');
    const input = isJson ? JSON.parse(form || '{}') : qs.parse(form, { arrayLimit: 100 });
    const call = async (): Promise<Reply> => json(200, await endpoint(this.account, input, id));
    const key = method === 'POST' && headers['idempotency-key']?.toString();
    const answer = key ? () => this.once(key, `${url.pathname}?${form}`, call) : call;
    return this.account.faults.apply(request, name, answer, faultReply);
  }

  private async once(key: string, request: string, call: () => Promise<Reply>): Promise<Reply> {
    if (key.length > 255) throw stripeError(400, 'An idempotency key has at most 255 characters.');
    if (this.keysInUse.has(key)) {
      const members = { type: 'idempotency_error', code: 'idempotency_key_in_use' };
      throw stripeError(409, 'Another request with this idempotency key is in progress.', members);
    }
    const earlier = this.replays.get(key);
    if (earlier?.request === request) return earlier.reply;
    if (earlier) {
      const message = 'This idempotency key was first used with other parameters.';
      throw stripeError(400, message, { type: 'idempotency_error' });
    }
    this.keysInUse.add(key);
    try {
      const reply = await call();
      await this.replays.set(key, { request, reply });
      return reply;
    } finally {
      this.keysInUse.delete(key);
    }
  }
}
