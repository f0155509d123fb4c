import type { Clock } from '../queue/clock';

const RETRY_MS = 1_000;

/**
 * A call to the server that is asked for often: it runs at once if it can, never beside itself,
 * at most once in `restMs`, and again after a jittered wait until it succeeds.
 */
export class Errand {
  private wanted = false;
  private busy = false;
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly restMs: number,
    private readonly task: () => Promise<void>,
  ) {}

  request(): void {
    this.wanted = true;
    if (!this.busy && !this.stopped) void this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  private async run(): Promise<void> {
    this.wanted = false;
    this.busy = true;
    let waitMs = this.restMs;
    try {
      await this.task();
    } catch {
      this.wanted = true;
      waitMs = RETRY_MS * (1 + 2 * Math.random());
    }
    this.clock.after(waitMs, () => {
      this.busy = false;
      if (this.wanted) this.request();
    });
  }
}
