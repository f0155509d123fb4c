import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const TIMEOUT_MS = 180_000;

/** In a process of its own, since it moves the clock and silences the logs. */
function simulate(...options) {
  const args = ['--import', 'tsx', 'test/simulation/main.ts', '--seed', '1', ...options];
  return promisify(execFile)(process.execPath, args, { timeout: TIMEOUT_MS }).catch(
    (failure) => failure,
  );
}

test(
  'the books agree with the model after a run under every fault',
  async () => {
    const { stdout, code } = await simulate('--count', '900');
    expect(stdout).toContain('The books agree with the model.');
    expect(code).toBeUndefined();
    for (const kind of ['transfers', 'rounds', 'polls', 'verdicts', 'bans', 'months', 'erasures'])
      expect(stdout).toMatch(new RegExp(`${kind}: [1-9]`));
    for (const fault of [
      'conflict',
      'throttle',
      'reply lost',
      'crash',
      'dropped event',
      'repeated event',
      'repeated batch',
    ]) {
      expect(stdout).toContain(fault);
    }
  },
  TIMEOUT_MS,
);

test(
  'they agree in yen too, which has no cents',
  async () => {
    const { stdout, code } = await simulate('--count', '300', '--currency', 'jpy');
    expect(stdout).toMatch(/operations in jpy[^]*The books agree with the model\./);
    expect(code).toBeUndefined();
  },
  TIMEOUT_MS,
);

test.each([
  // A run ends with the first month that has a difference, so these are short.
  ['debit-condition', '3000', /Wallet \w+ was overdrawn to -\d+/],
  ['fold-marker', '3000', /Stars owed to guest \w+: the product has/],
  ['transfer-guard', '3000', /Stripe paid transfer \w+ 2 times/],
])(
  'the run fails without the %s',
  async (safeguard, count, problem) => {
    expect(await simulate('--count', count, '--without', safeguard)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(problem),
    });
  },
  TIMEOUT_MS,
);
