import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { fakeTerminal, keys } from '../../../test/cloud/fake-terminal';
import { goodSettings, useOperator } from '../../../test/cloud/use-operator';
import { questions } from '../init/questions';
import { settingNames } from '../settings';

const operator = useOperator();
const folder = mkdtempSync(join(tmpdir(), 'ovation-init-'));
const file = join(folder, 'show.env');
afterEach(() => rmSync(file, { force: true }));
afterAll(() => rmSync(folder, { recursive: true }));

const { enter, clearLine, interrupt } = keys;
const type = (text) => clearLine + text + enter;
const saved = () => ({ ...parseEnv(readFileSync(file, 'utf8')) });

/** Answers each question with these keys, or with Enter. A list holds further steps after the first. */
function script(answers, unasked = ['HOSTED_ZONE_ID', 'CERTIFICATE_ARN']) {
  return questions
    .filter(({ name }) => !unasked.includes(name))
    .flatMap(({ name }) => {
      const [first, ...more] = [answers[name] ?? enter].flat();
      return [[`  ${name}\n`, first], ...more];
    });
}

const typed = Object.fromEntries(
  Object.entries(goodSettings).map(([name, text]) => [name, type(text)]),
);

async function init(steps) {
  const terminal = fakeTerminal(steps);
  const result = await operator.run(['init', '--settings', file], {}, terminal);
  return { ...result, shown: terminal.shown() + result.printed };
}

test('it asks for every setting that a first deploy can use', () => {
  const asked = questions.map(({ name }) => name);
  expect(settingNames.filter((name) => !asked.includes(name))).toEqual([
    'CLERK_JWT_KEY',
    'RESTORED_TABLE_NAME',
  ]);
});

test('answers as people type them go to a private file, and no secret is shown', async () => {
  const answers = {
    ...typed,
    OWNER_EMAIL: type(' Producer@Example.com '),
    STAGE: `trial${enter}`,
    CURRENCY: `EUR${enter}`,
    SHOW_TIME_ZONE: type('Europe/Berlin'),
    DOMAIN: type('https://Tips.Example.com/'),
    HOSTED_ZONE_ID: type('z0123'),
    MONTHLY_BUDGET_USD: type('$20'),
  };
  const { exitCode, shown } = await init(script(answers, ['CERTIFICATE_ARN']));
  expect(exitCode).toBe(0);
  expect(saved()).toEqual({
    ...goodSettings,
    STAGE: 'trial',
    CURRENCY: 'eur',
    SHOW_LANGUAGE: 'en',
    SHOW_TIME_ZONE: 'Europe/Berlin',
    DOMAIN: 'tips.example.com',
    HOSTED_ZONE_ID: 'Z0123',
    MONTHLY_BUDGET_USD: '20',
    WAF: 'false',
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(shown).toContain('https://dashboard.stripe.com/apikeys');
  expect(shown).not.toMatch(/stripeKey|clerkKey/);
});

test('a wrong form and a key that the vendor refuses are each met at once', async () => {
  operator.vendors.revoked.push('sk_test_revokedKey');
  const { exitCode, shown } = await init(
    script({
      ...typed,
      AWS_REGION: [type('Virginia'), ['must be an AWS region', typed.AWS_REGION]],
      STRIPE_SECRET_KEY: [
        type('sk_test_revokedKey'),
        ['Try again?', enter],
        ['Enter keeps', typed.STRIPE_SECRET_KEY],
      ],
      CLERK_PUBLISHABLE_KEY: [
        typed.CLERK_SECRET_KEY,
        ['must be a whole', typed.CLERK_PUBLISHABLE_KEY],
      ],
    }),
  );
  expect(exitCode).toBe(0);
  expect(shown).toContain('Stripe does not accept STRIPE_SECRET_KEY');
  expect(shown).not.toMatch(/revokedKey|clerkKey/);
  expect(saved()).toMatchObject(goodSettings);
});

test('a file that exists is left alone unless the user agrees, and then keeps all else', async () => {
  const lines = Object.entries({ ...goodSettings, PORT: 4000 }).map((pair) => pair.join('='));
  const before = ['\uFEFF# Mine', ...lines].join('\r\n');
  writeFileSync(file, before);
  expect((await init([['exists', enter]])).exitCode).toBe(1);
  expect(readFileSync(file, 'utf8')).toBe(before);

  const { shown } = await init([['exists', 'y'], ...script({ AWS_REGION: type('us-west-2') })]);
  expect(saved()).toMatchObject({ ...goodSettings, AWS_REGION: 'us-west-2', PORT: '4000' });
  expect(readFileSync(file, 'utf8')).toContain('# Mine');
  expect(shown).not.toMatch(/stripeKey|clerkKey/);
});

test('stopping halfway keeps the answers so far', async () => {
  const { exitCode, printed } = await init(script({ ...typed, CLERK_SECRET_KEY: interrupt }));
  expect({ exitCode, printed }).toEqual({ exitCode: 1, printed: expect.stringMatching(/saved/) });
  expect(saved()).toMatchObject({ STRIPE_SECRET_KEY: goodSettings.STRIPE_SECRET_KEY });
});

test('without a terminal it says what to do instead', async () => {
  expect(await init()).toMatchObject({
    exitCode: 1,
    printed: expect.stringContaining('copy .env.example'),
  });
});
