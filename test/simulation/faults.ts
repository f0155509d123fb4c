import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import type { ClientRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { sourceFunctions, type LoadFunctions } from '../../infra/local/functions';
import type { Host } from '../../infra/local/host';
import { namedError, transactionConflict, type TableCall } from '../table-faults';
import type { Dice } from './dice';
import { connectDirectly } from './direct-table';
import type { Sabotage } from './sabotages';

const DELIVERY_MS = 250;
/** Longer than the half second that Stripe's SDK waits before it repeats a call. */
const QUIET_MS = 700;
/** As if the stream had this many shards. */
const DELIVERIES_AT_ONCE = 4;

interface Invocation {
  crashed: boolean;
  kill(): void;
}

const never = (): Promise<never> => new Promise(() => {});

/** All that goes wrong between the functions and the services that they use. */
export class Faults {
  on = false;
  readonly counts: Record<string, number> = {};
  private readonly invocation = new AsyncLocalStorage<Invocation>();
  private readonly deliveries = new Set<Promise<unknown>>();
  private readonly requests = { started: 0, ended: 0 };

  constructor(private readonly dice: Dice) {
    subscribe('http.client.request.start', (message) => {
      this.requests.started++;
      (message as { request: ClientRequest }).request.once('close', () => this.requests.ended++);
    });
  }

  /** The real handlers, each of whose invocations can die partway. */
  readonly functions: LoadFunctions = (environment) => {
    const functions = sourceFunctions(environment);
    const invoke: typeof functions.invoke = (...call) =>
      new Promise((resolve, reject) => {
        const invocation = { crashed: false, kill: () => reject(namedError('Crash')) };
        this.invocation.run(invocation, () => functions.invoke(...call).then(resolve, reject));
      });
    return { ...functions, invoke };
  };

  strikeTable({ database }: Host, { writes }: Sabotage): void {
    connectDirectly(database, async (call) => {
      const { TransactItems: items } = call.input;
      if (writes && items) items.splice(0, Infinity, ...writes(items));
      return this.strike(call);
    });
  }

  /** Delivers events and stream records for as long as `work` takes. */
  async deliverDuring<T>(host: Host, work: Promise<T>): Promise<T> {
    const over = work.then(() => true);
    while (!(await Promise.race([over, sleep(DELIVERY_MS)]))) {
      if (this.deliveries.size >= DELIVERIES_AT_ONCE) continue;
      const delivery = this.deliverBadly(host).finally(() => this.deliveries.delete(delivery));
      this.deliveries.add(delivery);
    }
    return work;
  }

  /**
   * A function that was killed here may still have a call to Stripe on its way, with the SDK's retry.
   * A real one could not make it a day later, so the clock must not leap before it has landed.
   */
  async comeToRest(): Promise<void> {
    await Promise.all(this.deliveries);
    const { ended } = this.requests;
    await sleep(QUIET_MS);
    if (this.requests.started > ended) await this.comeToRest();
  }

  /** Delivers what waits in the stream and at Stripe: some twice, some never, in any order. */
  private async deliverBadly({ stream, stripe }: Host): Promise<void> {
    const events = this.mangle('event', stripe.webhooks.held.splice(0));
    if (this.happens('Stripe fault', 20))
      stripe.faults.fail(this.dice.pick([429, 500, 'lost-reply']), { times: 1 });
    const posting = stripe.webhooks.deliver(events);
    const records = await stream.take();
    const batches = [];
    while (records.length > 0) batches.push(records.splice(0, this.dice.between(1, 40)));

    // A batch that fails is as good as dropped, and is left to the sweep.
    await Promise.allSettled([
      posting,
      ...this.mangle('batch', batches).map((batch) => stream.deliver(batch)),
    ]);
  }

  private mangle<T>(name: string, all: T[]): T[] {
    const copies = all.flatMap((each) => {
      if (this.happens(`dropped ${name}`, 10)) return [];
      return this.happens(`repeated ${name}`, 25) ? [each, each] : [each];
    });
    return this.dice.shuffle(copies);
  }

  private happens(name: string, percent: number): boolean {
    const happens = this.on && this.dice.chance(percent);
    if (happens) this.counts[name] = (this.counts[name] ?? 0) + 1;
    return happens;
  }

  private async strike(call: TableCall): Promise<unknown> {
    const invocation = this.invocation.getStore();
    if (!invocation) return call.send();
    // A dead function runs no `catch` or `finally`, so its calls never return.
    if (invocation.crashed) return never();
    const isTransaction = Boolean(call.input.TransactItems);
    if (this.happens('throttle', 1)) throw namedError('ThrottlingException');
    if (isTransaction && this.happens('transaction conflict', 5)) throw transactionConflict(call);

    const reply = await call.send();
    if (isTransaction && this.happens('reply lost after commit', 2))
      throw namedError('TimeoutError');
    if (!this.happens('crash', isTransaction ? 2 : 0.5)) return reply;
    invocation.crashed = true;
    invocation.kill();
    return never();
  }
}
