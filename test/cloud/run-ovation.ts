import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from '../../infra/aws/project-root';

/** Nothing listens on port 1, so a call that no test expects fails on this machine. */
export const noAccount = {
  AWS_ACCESS_KEY_ID: 'dummy',
  AWS_SECRET_ACCESS_KEY: 'dummy',
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
  STRIPE_API_URL: 'http://127.0.0.1:1',
  CLERK_API_URL: 'http://127.0.0.1:1',
  CLERK_JWKS_URL: 'http://127.0.0.1:1',
};

/** Runs the real command in `cwd`, with none of this process's settings. */
export function runOvation(cwd, args, env = {}) {
  const { PATH, HOME, TMPDIR } = process.env;
  const options = { cwd, env: { PATH, HOME, TMPDIR, ...noAccount, ...env } };
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [join(projectRoot, 'bin/ovation.js'), ...args],
      options,
      (error, stdout, stderr) =>
        resolve({ exitCode: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
}
