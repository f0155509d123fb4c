import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api, Reply } from '#shared/contracts/index';
import type { PayoutBatch } from '#shared/contracts/statements';
import { Caller, type CallOptions } from '../../infra/local/caller';
import { DEMO_OWNER_EMAIL } from '../../infra/local/environment';
import type { Host } from '../../infra/local/host';
import { AirModel } from './air-model';
import { ContestModel } from './contest-model';
import type { Dice } from './dice';
import type { Clearing, Range } from './guest-model';
import type { Model } from './model';
import { rangeOf, TIME_ZONE, type Closing } from './month-model';

const MAX_TRIES = 100;
/** A sign-in outlasts any run. */
const SIGNED_IN_SECONDS = 1e11;

export interface Viewer {
  id: string;
  caller: Caller;
  /** In their name, their email and each of their messages, and in nobody else's. */
  word: string;
  /** Their card is never refunded or disputed, so their wallet can never be below zero. */
  honest: boolean;
}

/** One admin's wish to pay what they saw, however often it is sent. */
export interface Press {
  body: PayoutBatch;
  keys: string[];
  month: number;
}

/** A transfer that the product has said it started. */
interface Started {
  press: Press;
  guestId: string;
  clearing: Clearing;
  saidPaid: boolean;
}

/** Each returns how many operations it was. `cast` is the viewers who are watching now. */
export type Operation = (world: World, dice: Dice, cast: Viewer[]) => Promise<number>;

/** Letters alone, so that it is never masked as a phone number. */
export function newWord(): string {
  return `zq${randomUUID().slice(0, 8)}`.replace(/\d/g, (digit) => 'ghjkmnpqrs'.charAt(+digit));
}

/** The people of the simulation, their way to the handlers, and the model that hears of their deeds. */
export class World {
  readonly problems: string[] = [];
  readonly viewers: Viewer[] = [];
  readonly guestIds: string[] = [];
  readonly contests = new ContestModel();
  readonly air = new AirModel();
  readonly presses: Press[] = [];
  readonly transfers = new Map<string, Started>();
  /** Those that have ended. */
  readonly months: { closing: Closing; firstRead?: unknown }[] = [];
  owner!: Caller;
  overlayKey = '';
  private readonly turns = new Map<string, Promise<unknown>>();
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
      token:
        userId && clerk.token(userId, { exp: Math.floor(Date.now() / 1000) + SIGNED_IN_SECONDS }),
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

  async setUp(guests: number): Promise<void> {
    this.owner = this.caller((await this.host.clerk.signIn({ email: DEMO_OWNER_EMAIL })).id);
    const locale = { currency: this.model.currency, timeZone: TIME_ZONE };
    await this.owner.api('PUT /api/settings/locale', { body: locale });
    this.overlayKey = (await this.owner.api('GET /api/admin/overlay')).key;
    for (let count = 1; count <= guests; count++) {
      const body = { name: `Guest ${count}` };
      this.guestIds.push((await this.owner.api('POST /api/guests', { body })).guest.id);
    }
  }

  /** A new viewer, with a few stars to begin with. */
  async admit(honest: boolean): Promise<void> {
    const word = newWord();
    const { id } = await this.host.clerk.signIn({ email: `${word}@example.com`, name: word });
    const viewer = { id, word, honest, caller: this.caller(id) };
    await this.must(viewer.caller, 'GET /api/users/me');
    const body = { amount: 300, reason: 'Welcome' };
    await this.must(this.owner, 'POST /api/admin/users/{id}/adjust-stars', {
      params: { id },
      body,
    });
    this.model.adjustments.push({ userId: id, amount: body.amount });
    this.viewers.push(viewer);
  }

  differ(what: string, found: number | undefined, expected: number | Range): void {
    const [low, high] = rangeOf(expected);
    if (found !== undefined && low <= found && found <= high) return;
    const model = low === high ? low : `${low} to ${high}`;
    this.problems.push(`${what}: the product has ${found}, the model ${model}.`);
  }

  /** For a job that one person has, who does one thing after another. */
  inTurn<T>(job: string, work: () => Promise<T>): Promise<T> {
    const done = (this.turns.get(job) ?? Promise.resolve()).then(work);
    this.turns.set(job, done);
    return done;
  }

  /** Like `ask`, for a call that nothing may refuse. */
  async must<Call extends keyof Api>(
    caller: Caller,
    call: Call,
    options?: CallOptions<Call>,
  ): Promise<Reply<Call>> {
    const reply = await this.ask(caller, call, options);
    if (!reply) throw new Error(`${call} was refused.`);
    return reply;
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
