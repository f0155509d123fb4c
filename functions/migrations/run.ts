import pMap from 'p-map';
import { formatCount } from '#shared/money';
import { now } from '../base/ids';
import { migrationSlot, type MigrationProgress } from '../store/entities/migrations';
import { scan } from '../store/query';
import { read, readAll } from '../store/table';
import { atomically } from '../store/transaction';
import { migrations } from './list';
import type { Migration } from './migration';

/** Progress is saved after each page of the scan, so a crash repeats at most this many items. */
const ITEMS_PER_PAGE = 500;
/** Leaves a live show nearly all of a partition's 1,000 writes a second. */
const AT_ONCE = { concurrency: 4 };

interface Options {
  report?: (line: string) => void;
  pageSize?: number;
}

export async function unfinishedMigrations(): Promise<Migration[]> {
  const progress = await readAll(migrations.map(({ id }) => migrationSlot(id)));
  return migrations.filter((_, index) => !progress[index]?.finishedAt);
}

/** Of two runs side by side, the slower one must not reopen what the other has finished. */
function saveProgress(id: string, progress: MigrationProgress): Promise<void> {
  return atomically(async (tx) => {
    if (!(await tx.read(migrationSlot(id)))?.finishedAt) tx.save(migrationSlot(id), progress);
  });
}

async function runOne(
  { id, summary, partition, migrate }: Migration,
  { report, pageSize = ITEMS_PER_PAGE }: Options,
): Promise<void> {
  const saved = await read(migrationSlot(id));
  if (saved?.finishedAt) return;
  let visited = saved?.visited ?? 0;

  for await (const { items, next } of scan(partition, { after: saved?.after, pageSize })) {
    await pMap(items, (item) => migrate(item), AT_ONCE);
    visited += items.length;
    await saveProgress(id, next ? { visited, after: next } : { visited, finishedAt: now() });
    if (next ? items.length > 0 : visited > 0)
      report?.(`${summary}: ${formatCount(visited)} ${next ? 'so far' : 'in all, done'}.`);
  }
}

/** Runs what is unfinished, from where it left off. It is safe to repeat, and to run twice at once. */
export async function runMigrations(options: Options = {}): Promise<void> {
  for (const migration of await unfinishedMigrations()) await runOne(migration, options);
}
