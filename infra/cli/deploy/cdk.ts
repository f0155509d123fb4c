import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { commandLine } from '../command-line';
import { Refusal } from '../refusal';

/**
 * Runs the CDK command line on an assembly that is already written. `parameter` goes by the
 * environment (CDK reads any option as `CDK_<OPTION>`), because other users can read arguments.
 */
export async function runCdk(outDir: string, args: string[], parameter?: string): Promise<void> {
  const program = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
  const child = spawn(process.execPath, [program, ...args, '--app', outDir, '--no-notices'], {
    stdio: 'inherit',
    env: {
      ...process.env,
      CDK_DISABLE_CLI_TELEMETRY: 'true',
      CDK_DISABLE_VERSION_CHECK: 'true',
      ...(parameter && { CDK_PARAMETERS: parameter }),
    },
  });
  const [exitCode] = await once(child, 'exit');
  if (exitCode !== 0) {
    throw new Refusal(
      `"cdk ${args[0]}" failed, and says why above. Mend that and run "${commandLine('deploy')}" again: it goes on from where it stopped.`,
    );
  }
}
