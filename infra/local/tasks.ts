import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';

/** Work in the background that a test can wait for and a shutdown can cut short. */
export class Tasks {
  private readonly running = new Set<Promise<unknown>>();
  private stopping = new AbortController();

  get busy(): boolean {
    return this.running.size > 0;
  }

  run(work: Promise<unknown>): Promise<unknown> {
    const task = work.catch(console.error).finally(() => this.running.delete(task));
    this.running.add(task);
    return task;
  }

  /** Waits, and says whether to carry on. */
  wait(durationMs: number): Promise<boolean> {
    const { signal } = this.stopping;
    setMaxListeners(0, signal);
    return setTimeout(durationMs, true, { signal }).catch(() => false);
  }

  async idle(): Promise<void> {
    while (this.busy) await Promise.all(this.running);
  }

  /** Ends every wait, and lets the work in hand finish. */
  async cancel(): Promise<void> {
    this.stopping.abort();
    await this.idle();
    this.stopping = new AbortController();
  }
}
