#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The package ships its TypeScript. The tsconfig.json of the folder that it runs in is not ours.
register({ tsconfig: false });
const { run } = await import('../infra/cli/program.ts');
await run(process.argv);
