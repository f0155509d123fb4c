import { Argument, program } from 'commander';
import { writeFile } from 'node:fs/promises';
import { cpus, loadavg, totalmem } from 'node:os';
import { describeFigure, isMissed, type Figure } from './figure';
import { Child } from './processes/child';

/** Each is a file in `rows/`. */
const ROWS = [
  'donate',
  'signed-in',
  'overlay',
  'frames',
  'visitors',
  'gift',
  'rush',
  'pixels',
  'cold-start',
  'reads',
  'ledger',
  'checkouts',
  'card-tips',
  'bill',
];
const ROW_TIMEOUT_MS = 12 * 60_000;

interface Result {
  row: string;
  seconds: number;
  figures: Figure[];
  error?: string;
}

/** In a process of its own, so that no row inherits another's heap, clients or compiled code. */
async function runRow(row: string): Promise<Result> {
  const start = Date.now();
  const child = new Child(new URL('processes/row.ts', import.meta.url), {
    lifeMs: ROW_TIMEOUT_MS,
  });
  const outcome = await child.ask<Figure[]>(row).then(
    (figures) => ({ figures }),
    (error: Error) => ({ figures: [], error: error.message }),
  );
  await child.stop();
  return { row, seconds: Math.round((Date.now() - start) / 1000), ...outcome };
}

async function bench(chosen: string[], { json }: { json?: string }): Promise<void> {
  const machine = {
    cpu: cpus()[0]?.model,
    cores: cpus().length,
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
    loadAtStart: loadavg()[0],
  };
  const rows: Result[] = [];
  const save = async (): Promise<void> => {
    if (json) await writeFile(json, `${JSON.stringify({ machine, rows }, null, 2)}\n`);
  };
  await save().catch((error: Error) => program.error(`error: ${error.message}`));
  console.log(`${machine.cores} × ${machine.cpu}, ${machine.memoryGb} GB, Node ${machine.node}`);

  for (const row of chosen.length > 0 ? chosen : ROWS) {
    const result = await runRow(row);
    rows.push(result);
    console.log(`\n${row} (${result.seconds} s)`);
    console.log(result.error ?? result.figures.map(describeFigure).join('\n'));
    await save();
  }

  const targets = rows.flatMap(({ figures }) => figures).filter(({ target }) => target);
  const held = targets.filter((figure) => !isMissed(figure));
  console.log(`\n${held.length} of ${targets.length} targets hold.`);
  const failed = rows.filter(({ error }) => error).map(({ row }) => row);
  if (failed.length > 0) program.error(`These rows did not finish: ${failed.join(', ')}.`);
}

await program
  .name('npm run bench --')
  .description('Measures speed and cost on 127.0.0.1. docs/performance.md explains each figure.')
  .addArgument(new Argument('[rows...]', 'all by default').choices(ROWS))
  .option('--json <file>', 'also save the figures')
  .action(bench)
  .parseAsync();
