import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { projectRoot } from '../../infra/aws/project-root';

/** Bounds the memory that two hundred functions take. A cold start costs half a second. */
const WARM_WORKERS = 40;

/**
 * Runs bundles as Lambda does: each in a thread that sees no variable but its own, one call at a
 * time, with events and results passed as JSON.
 */
export class BundleRunner {
  invoked = new Set();
  logs = [];
  failures = [];
  #warm = [];

  /** `describe(id)` gives a function's `bundle` and `env`. */
  constructor(private describe) {}

  async invoke(id, event, { getRemainingTimeInMillis, ...context }) {
    this.invoked.add(id);
    const worker = this.#takeWarm(id) ?? this.#start(id);
    const deadline = Date.now() + getRemainingTimeInMillis();
    worker.postMessage({ event: JSON.stringify(event), context, deadline });
    const [{ result, failure }] = await once(worker, 'message');

    this.#warm.push({ id, worker });
    if (this.#warm.length > WARM_WORKERS) await this.#warm.shift().worker.terminate();
    if (!failure) return JSON.parse(result);
    this.failures.push(`${id}: ${failure}`);
    throw new Error(failure);
  }

  async stop() {
    await Promise.all(this.#warm.splice(0).map(({ worker }) => worker.terminate()));
  }

  #takeWarm(id) {
    const index = this.#warm.findIndex((warm) => warm.id === id);
    return index < 0 ? undefined : this.#warm.splice(index, 1)[0].worker;
  }

  #start(id) {
    const { bundle, env } = this.describe(id);
    const worker = new Worker(join(projectRoot, 'test/cloud/bundle-worker.mjs'), {
      workerData: { bundle },
      env,
      execArgv: [],
      stdout: true,
      stderr: true,
    });
    for (const input of [worker.stdout, worker.stderr]) {
      createInterface({ input }).on('line', (line) => this.logs.push(`${id}: ${line}`));
    }
    return worker;
  }
}
