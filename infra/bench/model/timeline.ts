/** Something that happens over time. It yields each wait, in milliseconds. */
export type Process<Result = void> = Generator<number, Result, void>;

/** Runs processes in simulated time. */
export class Timeline {
  nowMs = 0;
  /** The soonest is last. */
  private readonly waiting: { atMs: number; process: Process }[] = [];

  start(process: Process, afterMs = 0): void {
    const atMs = this.nowMs + afterMs;
    const index = this.waiting.findLastIndex((other) => other.atMs > atMs) + 1;
    this.waiting.splice(index, 0, { atMs, process });
  }

  /** Until every process has ended. */
  run(): void {
    for (let next = this.waiting.pop(); next; next = this.waiting.pop()) {
      this.nowMs = next.atMs;
      const step = next.process.next();
      if (!step.done) this.start(next.process, step.value);
    }
  }
}
