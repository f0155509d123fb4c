import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answerWith } from './child';

// All that a row makes goes under one folder, which goes with the process and so do its hosts.
const scratch = mkdtempSync(join(tmpdir(), 'ovation-bench-'));
process.env.TMPDIR = process.env.TEMP = scratch;
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

// Load goes to the embedded engine alone.
delete process.env.DYNAMODB_ENDPOINT;

answerWith(async (row: string) => (await import(`../rows/${row}.ts`)).measure());
