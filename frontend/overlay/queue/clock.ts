export interface Clock {
  now(): number;
  /** Runs the task once after the delay. Returns what cancels it. */
  after(delayMs: number, task: () => void): () => void;
}

export const browserClock: Clock = {
  now: () => performance.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};
