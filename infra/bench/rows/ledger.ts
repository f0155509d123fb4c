import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, type Person } from '../../../test/app';
import { bundleFunctions } from '../../aws/bundle-functions';
import { functionIds } from '../../aws/function-list';
import { names } from '../../local/environment';
import { panelOf } from '../audience';
import { measured, ratio, type Figure } from '../figure';
import { BundledFunctions, peakMemory } from '../processes/bundled-functions';
import { seedLedger } from '../seed-ledger';
import { elapsedMs, interleave, median } from '../statistics';

const PAGE_ROUNDS = 41;

const NEEDED =
  /\/transactions\/|(get-me|create-guest|set-hosting|list-guests|list-guest-stats|list-shows|get-public-show|get-set-up|fold|broadcast|run-job)$/;

interface Ledger {
  app: App;
  owner: Person;
  functions: BundledFunctions;
  entries: number;
}

type Task = (ledger: Ledger) => Promise<unknown>;

async function openLedger(bundlesDir: string, entries: number): Promise<Ledger> {
  const app = new App();
  let functions!: BundledFunctions;
  await app.start({ functions: (env) => (functions = new BundledFunctions(bundlesDir, env)) });
  const guests = await panelOf(app);
  const owner = await app.owner();
  const showId = (await owner.api('GET /api/admin/shows')).shows[0]?.id ?? '';
  await app.idle();
  await app.host.stream.pause();
  await seedLedger(app.host.database, entries, { showId, guests });
  return { app, owner, functions, entries };
}

const pages: Record<string, Task> = {
  'First transactions page': ({ owner }) => owner.api('GET /api/stars/admin/transactions'),
  async Dashboard({ owner }) {
    await owner.api('GET /api/users/me');
    await owner.api('GET /api/public/show');
    await owner.api('GET /api/admin/set-up');
    await owner.api('GET /api/admin/shows');
    await owner.api('GET /api/guests');
  },
  'Guest list': ({ owner }) =>
    owner.api('GET /api/guest-history/with-stats', { query: { showAll: 'true' } }),
};

async function finished({ app, owner }: Ledger, id: string) {
  await app.idle();
  return (await owner.api('GET /api/admin/jobs/{id}', { params: { id } })).job;
}

/** Each reads the whole ledger, and checks that it did. */
const walks: Record<string, Task> = {
  async Search({ owner }) {
    const search = 'Demo Viewer 499';
    let reply = await owner.api('GET /api/stars/admin/transactions', { query: { search } });
    while (reply.resume) {
      const query = { search, resume: reply.resume };
      reply = await owner.api('GET /api/stars/admin/transactions', { query });
    }
    if (reply.pagination.total < 20) throw new Error('The search missed entries.');
  },
  async Export(ledger) {
    const { job } = await ledger.owner.api('POST /api/stars/admin/transactions/export');
    const { rows } = await finished(ledger, job.id);
    if (rows !== ledger.entries) throw new Error(`The export has ${rows} rows.`);
  },
  async Audit(ledger) {
    const reply = await ledger.owner.api('GET /api/admin/audit');
    const audit = reply.job ? (await finished(ledger, reply.job.id)).audit : reply;
    if (!audit?.ok || audit.checked?.entries !== ledger.entries)
      throw new Error(`The audit gave ${JSON.stringify(audit).slice(0, 500)}.`);
  },
};

/** Time counts from when the bundles have loaded, and memory from a cold start. */
async function walk(ledger: Ledger, task: Task): Promise<{ ms: number; mb: number }> {
  const { functions } = ledger;
  await functions.stop();
  const before = functions.runs.length;
  await task(ledger);
  const runs = functions.runs.slice(before);
  return {
    ms: runs.reduce((ms, run) => ms + run.callMs, 0),
    mb: Math.max(...runs.map(({ peakMb }) => peakMb)),
  };
}

export async function measure(): Promise<Figure[]> {
  const bundlesDir = await mkdtemp(join(tmpdir(), 'bundles-'));
  await bundleFunctions(
    bundlesDir,
    functionIds.filter((id) => NEEDED.test(id)),
  );
  process.env.ORG_ID = names.org;
  const small = await openLedger(bundlesDir, 10_000);
  const large = await openLedger(bundlesDir, 100_000);
  const figures: Figure[] = [];

  for (const [name, task] of Object.entries(pages)) {
    const { subject, baseline } = await interleave(PAGE_ROUNDS, {
      baseline: () => elapsedMs(() => task(small)),
      subject: () => elapsedMs(() => task(large)),
    });
    const middles = { subject: median(subject), baseline: median(baseline) };
    figures.push(ratio(`${name}, 100,000 against 10,000`, middles, 'ms', { atMost: 1.5 }));
  }

  for (const [name, task] of Object.entries(walks)) {
    // The long walk averages out a busy moment by itself. The short one is taken on both sides of it.
    const baseline = [await walk(small, task)];
    const subject = await walk(large, task);
    baseline.push(await walk(small, task), await walk(small, task));
    const middles = (of: 'ms' | 'mb'): { subject: number; baseline: number } => ({
      subject: subject[of],
      baseline: median(baseline.map((sample) => sample[of])),
    });
    figures.push(
      ratio(`${name}: time`, middles('ms'), 'ms', { atMost: 12 }),
      ratio(`${name}: memory`, middles('mb'), 'MB', { atMost: 2 }),
    );
  }

  const runs = [small, large].flatMap(({ functions }) => functions.runs);
  const callsMs = runs.filter(({ id }) => id.startsWith('routes/')).map(({ callMs }) => callMs);
  return [
    ...figures,
    measured('Longest single call, of the 30 s allowed', Math.max(...callsMs) / 1000, 's', {
      target: { under: 15 },
    }),
    peakMemory('Peak memory with 100,000 entries', runs),
  ];
}
