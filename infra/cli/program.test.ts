import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runOvation } from '../../test/cloud/run-ovation';

const cwd = mkdtempSync(join(tmpdir(), 'ovation-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));

test('--help names every command', async () => {
  const { stdout } = await runOvation(cwd, ['--help']);
  expect(stdout).toMatch(/start[^]*audit[^]*init[^]*deploy[^]*doctor[^]*destroy/);
});

test('.env is read as Notepad saves it, under the environment, and its problems come at once', async () => {
  const lines = ['\uFEFFOWNER_EMAIL=me@example.com', 'WAF=maybe', 'DOMAIN=', 'AWS_REGION=Virginia'];
  writeFileSync(join(cwd, '.env'), lines.join('\r\n'));
  const { exitCode, stderr } = await runOvation(cwd, ['deploy'], { AWS_REGION: 'us-east-1' });
  expect(exitCode).toBe(1);
  expect(stderr.match(/(?<=^ {2}- )\w+/gm)).toEqual([
    'STRIPE_SECRET_KEY',
    'CLERK_PUBLISHABLE_KEY',
    'CLERK_SECRET_KEY',
    'WAF',
  ]);
});

test('a settings file that is not there is named', async () => {
  expect(await runOvation(cwd, ['doctor', '--settings', 'trial.env'])).toMatchObject({
    exitCode: 1,
    stderr: 'The settings file trial.env does not exist.\n',
  });
});
