import { createHmac } from 'node:crypto';
import { Tasks } from '../tasks';
import { nowSeconds, type StripeEvent } from './objects';

const RETRY_DELAYS_MS = [250, 1_000];

/** The `Stripe-Signature` header for a body. */
export function sign(body: string, secret: string, atSeconds = nowSeconds()): string {
  const signature = createHmac('sha256', secret).update(`${atSeconds}.${body}`).digest('hex');
  return `t=${atSeconds},v1=${signature}`;
}

/** Sends signed events to the app's own webhook route. */
export class Webhooks {
  /** `off` loses events. `held` keeps them in `held` until `release`. */
  mode: 'on' | 'off' | 'held' = 'on';
  readonly held: StripeEvent[] = [];
  readonly tasks = new Tasks();

  constructor(
    private readonly url: string,
    private readonly secret: string,
  ) {}

  async send(events: StripeEvent[]): Promise<void> {
    if (this.mode === 'held') this.held.push(...events);
    if (this.mode === 'on') await this.deliver(events);
  }

  async release(): Promise<void> {
    this.mode = 'on';
    await this.deliver(this.held.splice(0));
  }

  /** Sends the events side by side, whatever the mode, and waits for each one's first try. */
  async deliver(events: StripeEvent[]): Promise<void> {
    const attempt = async (event: StripeEvent): Promise<void> => {
      if (!(await this.post(event))) this.tasks.run(this.retry(event));
    };
    await Promise.all(events.map((event) => this.tasks.run(attempt(event))));
  }

  private async retry(event: StripeEvent): Promise<void> {
    for (const delayMs of RETRY_DELAYS_MS) {
      if (!(await this.tasks.wait(delayMs)) || (await this.post(event))) return;
    }
    console.error(`The webhook route refused ${event.type} ${RETRY_DELAYS_MS.length + 1} times.`);
  }

  private async post(event: StripeEvent): Promise<boolean> {
    const body = JSON.stringify(event, null, 2);
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'stripe-signature': sign(body, this.secret),
    };
    try {
      const response = await fetch(this.url, { method: 'POST', headers, body });
      await response.arrayBuffer();
      return response.ok;
    } catch {
      return false;
    }
  }
}
