#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// This warning is about future releases of the AWS SDK, and nothing that a user can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

// The package ships its TypeScript. The tsconfig.json of the folder that it runs in is not ours.
register({ tsconfig: false });
const { run } = await import('../infra/cli/program.ts');
await run(process.argv);
