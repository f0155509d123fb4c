import type { Browser, Page } from '@playwright/test';

/** In Chromium's trace format, where times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** The time that its thread had the CPU, which other work on the machine does not add to. */
  tdur?: number;
  args?: { name?: string };
}

export interface MainThread {
  tasks: { atMs: number; cpuMs: number }[];
  /** When it handed a frame to the compositor. */
  framesAtMs: number[];
}

/** What the main thread of the browser's one page does while `work` runs. */
export async function traceMainThread(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<MainThread> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const trace = (await browser.stopTracing()).toString();
  const events = (JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mains = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  if (mains.length === 0) throw new Error('The trace has no main thread.');
  const named = (name: string): TraceEvent[] =>
    events
      .filter((event) => event.name === name && mains.includes(threadOf(event)))
      .sort((a, b) => a.ts - b.ts);
  return {
    tasks: named('RunTask').map(({ ts, tdur = 0 }) => ({ atMs: ts / 1000, cpuMs: tdur / 1000 })),
    framesAtMs: named('Commit').map(({ ts }) => ts / 1000),
  };
}

/**
 * All the CPU time from one frame to the first that is at least `frameMs` later. A browser that
 * draws more often than that has its extra frames counted in, and a slower one its longer gaps.
 */
export function cpuMsPerFrame({ tasks, framesAtMs }: MainThread, frameMs: number): number[] {
  const frames: number[] = [];
  let fromMs = framesAtMs[0] ?? 0;
  for (const toMs of framesAtMs) {
    // A frame may come a little early.
    if (toMs - fromMs < 0.9 * frameMs) continue;
    const within = tasks.filter(({ atMs }) => atMs > fromMs && atMs <= toMs);
    frames.push(within.reduce((total, { cpuMs }) => total + cpuMs, 0));
    fromMs = toMs;
  }
  return frames;
}
