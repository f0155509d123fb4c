/** A longer gap between two readings is the machine's doing, and does not count. */
const LONGEST_STEP_MS = 10;

/**
 * The `Date` of this process. It runs as time does and can leap ahead. It stands still while the
 * process does, so that a busy machine cannot make a gift miss its round.
 */
export class Clock {
  private readAtMs = performance.now();

  constructor(private timeMs: number) {
    const now = (): number => this.read();
    globalThis.Date = new Proxy(Date, {
      construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [now()]),
      get: (Real, name) => (name === 'now' ? now : Reflect.get(Real, name)),
    });
    setInterval(now, LONGEST_STEP_MS / 2).unref();
  }

  leapTo(timeMs: number): void {
    this.timeMs = timeMs;
  }

  private read(): number {
    const before = this.readAtMs;
    this.readAtMs = performance.now();
    this.timeMs += Math.min(this.readAtMs - before, LONGEST_STEP_MS);
    return Math.floor(this.timeMs);
  }
}
