import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const TIMEOUT_MS = 300_000;

/** In a process of its own, since it moves the clock and silences the logs. */
async function simulate(...options) {
  const args = ['--import', 'tsx', 'test/simulation/main.ts', '--seed', '1', ...options];
  const run = promisify(execFile)(process.execPath, args, { timeout: TIMEOUT_MS });
  const { code, stdout, stderr } = await run.catch((failure) => failure);
  return { code, output: stdout + stderr };
}

test(
  'the books agree with the model after a run under every fault',
  async () => {
    const { output, code } = await simulate('--count', '600', '--acts', '2');
    expect(output).toContain('The books agree with the model.');
    expect(code).toBeUndefined();
    for (const kind of ['transfers', 'rounds', 'polls', 'verdicts', 'bans', 'months', 'erasures'])
      expect(output).toMatch(new RegExp(`${kind}: [1-9]`));
    for (const fault of [
      'conflict',
      'throttle',
      'reply lost',
      'crash',
      'dropped event',
      'repeated event',
      'repeated batch',
    ]) {
      expect(output).toContain(fault);
    }
  },
  TIMEOUT_MS,
);

test(
  'they agree in yen too, which has no cents',
  async () => {
    const { output, code } = await simulate('--count', '200', '--acts', '2', '--currency', 'jpy');
    expect(output).toMatch(/operations in jpy[^]*The books agree with the model\./);
    expect(code).toBeUndefined();
  },
  TIMEOUT_MS,
);

test.each([
  // A run ends with the first month that has a difference, so these are short.
  ['debit-condition', /Wallet \w+ was overdrawn to -\d+/],
  ['fold-marker', /Stars owed to guest \w+: the product has/],
  ['transfer-guard', /Stripe paid transfer \w+ 2 times/],
])(
  'the run fails without the %s',
  async (safeguard, problem) => {
    expect(await simulate('--acts', '1', '--without', safeguard)).toMatchObject({
      code: 1,
      output: expect.stringMatching(problem),
    });
  },
  TIMEOUT_MS,
);
