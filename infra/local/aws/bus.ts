import type { PutEventsRequest, PutEventsResponse } from '@aws-sdk/client-eventbridge';
import type { EventBridgeEvent } from 'aws-lambda';
import { randomUUID } from 'node:crypto';
import type { Trigger } from '#shared/contracts/triggers';
import { failure } from '../dynamodb/protocol';
import { names } from '../environment';
import type { Invoke } from '../functions';
import type { Records } from '../records';
import { Tasks } from '../tasks';
import { matches } from './pattern';

/** Lambda tries an asynchronous event twice more, though minutes apart. */
const RETRY_DELAYS_MS = [200, 400];
const MAX_ENTRIES = 10;
const MAX_REQUEST_BYTES = 256 * 1024;
const KEPT_EVENTS = 200;

export type BusEvent = EventBridgeEvent<string, unknown>;

export interface Delivery {
  id: string;
  trigger: Pick<Trigger, 'name' | 'timeoutSeconds'>;
  event: BusEvent;
}

export function busEvent(source: string, type: string, detail: unknown): BusEvent {
  return {
    version: '0',
    id: randomUUID(),
    'detail-type': type,
    source,
    account: '000000000000',
    time: new Date().toISOString().replace(/\.\d+/, ''),
    region: 'us-east-1',
    resources: [],
    detail,
  };
}

/** The EventBridge bus and its rules. An accepted event is delivered even after a crash. */
export class Bus {
  /** The latest events put on the bus, and the latest whose function failed every try. */
  readonly events: BusEvent[] = [];
  readonly deadLetters: BusEvent[] = [];
  readonly tasks = new Tasks();
  /** Deliveries that wait for their `wakeAt`. A host is idle in spite of them. */
  private readonly sleeping = new Tasks();
  private held: Delivery[] | undefined;

  constructor(
    private readonly pending: Records<Delivery>,
    private readonly triggers: Trigger[],
    private readonly invoke: Invoke,
  ) {
    this.held = pending.all();
  }

  /** Events are accepted, and wait until `resume`. */
  pause(): void {
    this.held ??= [];
  }

  resume(): void {
    const held = this.held ?? [];
    this.held = undefined;
    for (const delivery of held) this.dispatch(delivery);
  }

  async stop(): Promise<void> {
    this.pause();
    await this.sleeping.cancel();
    await this.tasks.cancel();
  }

  async clear(): Promise<void> {
    this.held = [];
    this.events.length = this.deadLetters.length = 0;
    await this.pending.clear();
  }

  async putEvents({ Entries = [] }: Partial<PutEventsRequest>): Promise<PutEventsResponse> {
    if (Entries.length < 1 || Entries.length > MAX_ENTRIES) {
      throw failure('ValidationException', `Entries must have 1 to ${MAX_ENTRIES} members.`);
    }
    if (Buffer.byteLength(JSON.stringify(Entries)) > MAX_REQUEST_BYTES) {
      throw failure('ValidationException', 'Total size of the entries is over the limit.');
    }
    const events = Entries.map(({ EventBusName, Source, DetailType, Detail }) => {
      if (EventBusName !== names.bus) {
        throw failure('ResourceNotFoundException', `Event bus ${EventBusName} does not exist.`);
      }
      if (!Source || !DetailType || !Detail) {
        throw failure('ValidationException', 'Source, DetailType and Detail are required.');
      }
      return busEvent(Source, DetailType, JSON.parse(Detail));
    });
    await Promise.all(events.map((event) => this.accept(event)));
    return { FailedEntryCount: 0, Entries: events.map((event) => ({ EventId: event.id })) };
  }

  private async accept(event: BusEvent): Promise<void> {
    keepLatest(this.events, event);
    for (const { name, timeoutSeconds, source } of this.triggers) {
      if (source.kind !== 'bus' || !matches(source.pattern, event)) continue;
      const delivery = { id: `${event.id}/${name}`, trigger: { name, timeoutSeconds }, event };
      await this.pending.set(delivery.id, delivery);
      this.dispatch(delivery);
    }
  }

  private dispatch(delivery: Delivery): void {
    const { wakeAt = '' } = delivery.event.detail as { wakeAt?: string };
    const leftMs = Date.parse(wakeAt) - Date.now();
    if (this.held) this.held.push(delivery);
    else if (leftMs > 0) this.sleeping.run(this.dispatchAfter(leftMs, delivery));
    else this.tasks.run(this.deliver(delivery));
  }

  /**
   * On Lambda, the function sleeps until an event's `wakeAt`. Nothing can cut a function short in
   * this process, so here the bus does that waiting, and a shutdown leaves the event pending.
   */
  private async dispatchAfter(delayMs: number, delivery: Delivery): Promise<void> {
    if (await this.sleeping.wait(delayMs)) this.dispatch(delivery);
    else this.held?.push(delivery);
  }

  private async deliver({ id, trigger, event }: Delivery): Promise<void> {
    for (const delayMs of [0, ...RETRY_DELAYS_MS]) {
      if (!(await this.tasks.wait(delayMs))) return;
      try {
        await this.invoke(`triggers/${trigger.name}`, event, trigger.timeoutSeconds);
        return await this.pending.delete(id);
      } catch (error) {
        console.error(`${trigger.name} failed on ${event['detail-type']}: ${String(error)}`);
      }
    }
    keepLatest(this.deadLetters, event);
    await this.pending.delete(id);
  }
}

function keepLatest(events: BusEvent[], event: BusEvent): void {
  if (events.push(event) > KEPT_EVENTS) events.shift();
}
