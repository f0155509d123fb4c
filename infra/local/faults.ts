import type { IncomingMessage } from 'node:http';
import { setTimeout } from 'node:timers/promises';

/** An HTTP status, a connection cut before the call, or one cut after the call took effect. */
export type Fault = 429 | 500 | 503 | 'outage' | 'lost-reply';

/** How a vendor's stand-in misbehaves, for tests and benchmarks. */
export class Faults {
  latencyMs = 0;
  /** Calls a second to each endpoint. Stripe allows 25. */
  ratePerSecond = Infinity;
  /** The same for all endpoints together. Stripe allows 100. */
  totalPerSecond = Infinity;
  /** How many calls each endpoint has had, such as `POST /v1/refunds`. */
  readonly calls = new Map<string, number>();
  private planned: { fault: Fault; times: number; endpoint: string } | undefined;
  private admitted: { endpoint: string; atMs: number }[] = [];

  /** Fails the next calls whose endpoint contains `endpoint`, by default all until `clear`. */
  fail(fault: Fault, { times = Infinity, endpoint = '' } = {}): void {
    this.planned = { fault, times, endpoint };
  }

  clear(): void {
    this.latencyMs = 0;
    this.ratePerSecond = Infinity;
    this.totalPerSecond = Infinity;
    this.planned = undefined;
  }

  /** Runs `answer` as the faults allow. `refuse` words an error as the vendor would. */
  async apply<Answer>(
    request: IncomingMessage,
    endpoint: string,
    answer: () => Promise<Answer>,
    refuse: (status: number) => Answer,
  ): Promise<Answer | undefined> {
    this.calls.set(endpoint, (this.calls.get(endpoint) ?? 0) + 1);
    const fault = this.nextFault(endpoint);
    if (this.latencyMs) await setTimeout(this.latencyMs, undefined, { ref: false });
    if (typeof fault === 'number') return refuse(fault);
    if (!fault) return answer();
    if (fault === 'lost-reply') await answer();
    request.socket.destroy();
    return undefined;
  }

  private nextFault(endpoint: string): Fault | undefined {
    const { planned } = this;
    if (planned && endpoint.includes(planned.endpoint) && planned.times-- > 0) return planned.fault;
    if (Math.min(this.ratePerSecond, this.totalPerSecond) === Infinity) return undefined;
    const nowMs = performance.now();
    this.admitted = this.admitted.filter(({ atMs }) => nowMs - atMs < 1000);
    const own = this.admitted.filter((call) => call.endpoint === endpoint);
    if (own.length >= this.ratePerSecond || this.admitted.length >= this.totalPerSecond) return 429;
    this.admitted.push({ endpoint, atMs: nowMs });
    return undefined;
  }
}
