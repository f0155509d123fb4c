import { join } from 'node:path';
import { routes } from '#shared/contracts/index';
import { triggers } from '#shared/contracts/triggers';
import type { Functions } from '../../local/functions';
import { measured, type Figure } from '../figure';
import { Child } from './child';

/** Bounds the memory that a hundred functions take. */
const WARM_PROCESSES = 16;

export interface Run {
  result: unknown;
  loadMs: number;
  callMs: number;
  /** The most that the process has had resident. */
  peakMb: number;
}

export function startFunction(env: Record<string, string>): Child {
  return new Child(new URL('function.mjs', import.meta.url), { env });
}

/** Runs the deployable bundles as Lambda does: a process for each call at once, kept warm. */
export class BundledFunctions implements Functions {
  readonly routes = routes;
  readonly triggers = triggers;
  readonly runs: (Run & { id: string })[] = [];
  private readonly warm: { id: string; child: Child }[] = [];

  constructor(
    private readonly bundlesDir: string,
    /** For the processes that start from now on. */
    private readonly environment: Record<string, string>,
  ) {}

  async invoke(id: string, event: unknown): Promise<unknown> {
    const index = this.warm.findIndex((each) => each.id === id);
    const warm = index < 0 ? undefined : this.warm.splice(index, 1)[0];
    const child = warm?.child ?? startFunction(this.environment);
    const run = await child.ask<Run>({ bundle: join(this.bundlesDir, id, 'index.mjs'), event });
    this.warm.push({ id, child });
    this.runs.push({ ...run, id, result: undefined });
    if (this.warm.length > WARM_PROCESSES) await this.warm.shift()?.child.stop();
    return run.result;
  }

  /** The next call of each function starts cold. */
  async stop(): Promise<void> {
    await Promise.all(this.warm.splice(0).map(({ child }) => child.stop()));
  }
}

export function peakMemory(name: string, runs: BundledFunctions['runs']): Figure {
  const { id, peakMb } = runs.reduce((most, run) => (run.peakMb > most.peakMb ? run : most));
  const detail = `${id}, the largest of ${new Set(runs.map((run) => run.id)).size} functions`;
  return measured(name, peakMb, 'MB', { target: { under: 256 }, detail });
}
