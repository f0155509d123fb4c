import { request as plainRequest, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import { Webhook } from 'standardwebhooks';
import { limits } from '#shared/limits';
import type { Endpoint } from '../store/entities/webhooks';
import { addressProblem, guardedAgent, isDiscord } from './address';

export interface Message {
  /** The same for every try. */
  id: string;
  type: string;
  body: string;
}

export interface Answer {
  ok: boolean;
  status?: number;
  /** The status in words, or why there was none. It never quotes the address or the reply. */
  text: string;
  /** How long the receiver asks to be left alone. */
  waitMs: number;
  durationMs: number;
}

/** `Retry-After` is in seconds or a date. Discord also says when a bucket has just run empty. */
function askedWaitMs({ headers }: IncomingMessage): number {
  const isEmpty = headers['x-ratelimit-remaining'] === '0';
  const asked = headers['retry-after'] ?? (isEmpty ? headers['x-ratelimit-reset-after'] : 0);
  const seconds = Number(asked);
  const waitMs = Number.isNaN(seconds) ? Date.parse(String(asked)) - Date.now() : seconds * 1000;
  return Math.max(0, Math.ceil(waitMs) || 0);
}

function statusText(status: number): string {
  return status >= 300 && status < 400 ? `HTTP ${status}, a redirect` : `HTTP ${status}`;
}

function failureText({ name, code }: NodeJS.ErrnoException): string {
  if (name === 'AbortError') return `No answer in ${limits.webhookTimeoutMs / 1000} s`;
  // The agent's own refusal is the one error without a code.
  return code ? `No connection (${code})` : 'Not a public address';
}

/** Node follows no redirect. The reply's body is thrown away unread. */
function exchange({ url: address, secret }: Endpoint, message: Message): Promise<IncomingMessage> {
  const url = new URL(address);
  // Without this, Discord reports success for a message that it does not save.
  if (isDiscord(address)) url.searchParams.set('wait', 'true');
  const sentAt = new Date();
  const options = {
    method: 'POST',
    agent: guardedAgent(url),
    signal: AbortSignal.timeout(limits.webhookTimeoutMs),
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Ovation',
      'webhook-id': message.id,
      'webhook-timestamp': Math.floor(sentAt.getTime() / 1000),
      'webhook-signature': new Webhook(secret).sign(message.id, sentAt, message.body),
    },
  };
  const request = url.protocol === 'https:' ? secureRequest : plainRequest;
  return new Promise((resolve, reject) => {
    request(url, options, (reply) => resolve(reply.destroy()))
      .on('error', reject)
      .end(message.body);
  });
}

/** Signs and sends a message once. Whatever goes wrong is told in the answer. */
export async function post(endpoint: Endpoint, message: Message): Promise<Answer> {
  const startMs = Date.now();
  const failed = (text: string): Answer => ({
    ok: false,
    text,
    waitMs: 0,
    durationMs: Date.now() - startMs,
  });
  // A table may have been restored from a host that allowed more.
  if (addressProblem(endpoint.url)) return failed('Not a public address');

  return exchange(endpoint, message).then(
    (reply) => {
      const { statusCode: status = 0 } = reply;
      const ok = status >= 200 && status < 300;
      return { ...failed(statusText(status)), ok, status, waitMs: askedWaitMs(reply) };
    },
    (error: Error) => failed(failureText(error)),
  );
}
