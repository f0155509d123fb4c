import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api, Reply } from '#shared/contracts/index';
import { Caller, type CallOptions } from '../../infra/local/caller';
import { DEMO_OWNER_EMAIL } from '../../infra/local/environment';
import type { Host } from '../../infra/local/host';
import type { Model } from './model';

const MAX_TRIES = 40;

export interface Viewer {
  id: string;
  caller: Caller;
  /** Their card is never refunded or disputed, so their wallet can never be below zero. */
  honest: boolean;
}

/** The people of the simulation, their way to the handlers, and the model that hears of their deeds. */
export class World {
  readonly problems: string[] = [];
  readonly viewers: Viewer[] = [];
  readonly guestIds: string[] = [];
  owner!: Caller;
  private addresses = 0;

  constructor(
    readonly host: Host,
    readonly model: Model,
  ) {}

  /** Calls go straight to the gateway, each caller from an address of their own. */
  caller(userId?: string): Caller {
    const { gateway, originSecret, url, clerk } = this.host;
    const edge = {
      'x-origin-secret': originSecret,
      'cloudfront-viewer-address': `device-${++this.addresses}:1`,
    };
    return new Caller(url, {
      token: userId && clerk.token(userId, { exp: Math.floor(Date.now() / 1000) + 86_400 }),
      send: async (address, { method, headers, body = '' }) => {
        const reply = await gateway.answer({
          method,
          url: address,
          headers: { ...headers, ...edge },
          body: Buffer.from(body),
        });
        return new Response(reply.body as BodyInit, { status: reply.status });
      },
    });
  }

  async openShow(guests: number): Promise<void> {
    this.owner = this.caller((await this.host.clerk.signIn({ email: DEMO_OWNER_EMAIL })).id);
    await this.owner.api('PUT /api/settings/locale', { body: { currency: this.model.currency } });
    for (let count = 1; count <= guests; count++) {
      const { guest } = await this.owner.api('POST /api/guests', {
        body: { name: `Guest ${count}` },
      });
      await this.owner.api('PUT /api/guests/{id}/hosting', {
        params: guest,
        body: { hosting: true },
      });
      this.guestIds.push(guest.id);
    }
  }

  async admit(honest: boolean): Promise<Viewer> {
    const { id } = await this.host.clerk.signIn({ email: `viewer${randomUUID()}@example.com` });
    const viewer = { id, honest, caller: this.caller(id) };
    await this.ask(viewer.caller, 'GET /api/users/me');
    this.viewers.push(viewer);
    return viewer;
  }

  /** Retries with one key until the answer is final, as the app does. Undefined for a refusal. */
  async ask<Call extends keyof Api>(
    caller: Caller,
    call: Call,
    options: CallOptions<Call> = {},
  ): Promise<Reply<Call> | undefined> {
    const { idempotencyKey = randomUUID() } = options;
    for (let tries = 1; tries <= MAX_TRIES; tries++) {
      const { status, body } = await caller.attempt(call, { ...options, idempotencyKey });
      if (status === 200) return body;
      if (status === 409 || body.code === 'too_many_checkouts') return undefined;
      if (status < 500 && status !== 429)
        throw new Error(`${call} answered ${status}: ${body.error}`);
      await sleep(tries);
    }
    throw new Error(`${call} got no final answer in ${MAX_TRIES} tries.`);
  }
}
