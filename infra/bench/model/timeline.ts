import { setImmediate as settle } from 'node:timers/promises';

/** Simulated time, for code that waits on nothing else. */
export class Timeline {
  nowMs = 0;
  /** The soonest is last. */
  private readonly waiting: { atMs: number; wake: () => void }[] = [];

  wait(ms: number): Promise<void> {
    const atMs = this.nowMs + ms;
    const index = this.waiting.findLastIndex((other) => other.atMs > atMs) + 1;
    return new Promise((wake) => this.waiting.splice(index, 0, { atMs, wake }));
  }

  /** Until nothing waits any more. */
  async run(): Promise<void> {
    for (;;) {
      await settle();
      const next = this.waiting.pop();
      if (!next) return;
      this.nowMs = next.atMs;
      next.wake();
    }
  }
}
