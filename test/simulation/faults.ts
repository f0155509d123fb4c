import { AsyncLocalStorage } from 'node:async_hooks';
import { sourceFunctions, type LoadFunctions } from '../../infra/local/functions';
import type { Host } from '../../infra/local/host';
import { namedError, transactionConflict, type TableCall } from '../table-faults';
import type { Dice } from './dice';
import { connectDirectly } from './direct-table';

type Write = {
  Update?: {
    Key: { sk: string };
    ConditionExpression?: string;
    ExpressionAttributeValues: Record<string, unknown>;
  };
};

/** Safeguards that can be taken out, to show that the simulation notices. */
export const sabotages = {
  'debit-condition': (writes: Write[]): Write[] =>
    writes.map(({ Update }, index) => {
      if (Update?.Key.sk !== 'WALLET') return writes[index] as Write;
      const values = Object.entries(Update.ExpressionAttributeValues).filter(
        ([name]) => !/seen|cost/.test(name),
      );
      return {
        Update: {
          ...Update,
          ConditionExpression: undefined,
          ExpressionAttributeValues: Object.fromEntries(values),
        },
      };
    }),
  'fold-marker': (writes: Write[]): Write[] =>
    writes.filter(({ Update }) => !Update?.Key.sk.startsWith('ENTRY#')),
};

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

  constructor(private readonly dice: Dice) {}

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

  strikeTable({ database }: Host, sabotage?: keyof typeof sabotages): void {
    connectDirectly(database, async (call) => {
      const { input } = call;
      if (sabotage && input.TransactItems)
        input.TransactItems.splice(0, Infinity, ...sabotages[sabotage](input.TransactItems));
      return this.strike(call);
    });
  }

  /** Delivers what waits in the stream and at Stripe: some twice, some never, in any order. */
  async deliverBadly({ stream, stripe }: Host): Promise<void> {
    const events = this.mangle('event', stripe.webhooks.held.splice(0));
    const records = await stream.take();
    const batches = [];
    while (records.length > 0) batches.push(records.splice(0, this.dice.between(1, 40)));
    if (this.happens('Stripe fault', 20))
      stripe.faults.fail(this.dice.pick([429, 500, 'lost-reply']), { times: 1 });

    // A batch that fails is as good as dropped, and is left to the sweep.
    await Promise.allSettled([
      stripe.webhooks.deliver(events),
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
