import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { goodSettings } from '../../test/cloud/use-operator';
import { projectRoot } from '../aws/project-root';
import { readDryRunSettings, readSettings, settingNames } from './settings';

const liveClerk = {
  CLERK_PUBLISHABLE_KEY: `pk_live_${btoa('clerk.example.com$')}`,
  CLERK_SECRET_KEY: 'sk_live_clerkKey',
};

function problemsOf(env) {
  try {
    readSettings(env);
    return [];
  } catch (error) {
    return error.message.split('\n  - ').slice(1);
  }
}

test('settings are read as people type them', () => {
  const typed = {
    STAGE: ' Trial ',
    OWNER_EMAIL: 'Producer@Example.com ',
    DOMAIN: 'HTTPS://Tips.Example.com/',
    HOSTED_ZONE_ID: 'z0123abc',
    WAF: 'Yes',
    MONTHLY_BUDGET_USD: '$20',
    RESTORED_TABLE_NAME: ' ',
  };
  expect(readSettings({ ...goodSettings, ...typed })).toEqual({
    ...goodSettings,
    STAGE: 'trial',
    DOMAIN: 'tips.example.com',
    HOSTED_ZONE_ID: 'Z0123ABC',
    WAF: true,
    MONTHLY_BUDGET_USD: 20,
  });
});

test('every problem is listed at once, and no value is repeated', () => {
  const problems = problemsOf({
    STAGE: 'my-stage',
    STRIPE_SECRET_KEY: 'pk_live_oops',
    DOMAIN: 'a.example.com',
  });
  expect(problems.map((problem) => problem.split(' ')[0])).toEqual([
    'AWS_REGION',
    'OWNER_EMAIL',
    'CLERK_PUBLISHABLE_KEY',
    'CLERK_SECRET_KEY',
    'STAGE',
    'STRIPE_SECRET_KEY',
    'DOMAIN',
  ]);
  expect(problems.join()).not.toContain('oops');
});

test.each([
  [{ CLERK_SECRET_KEY: 'sk_live_clerkKey' }, 'Take both from one Clerk instance'],
  [{ STRIPE_SECRET_KEY: 'sk_live_stripeKey' }, 'would be stranded'],
  [liveClerk, 'only on your own domain'],
  [{ HOSTED_ZONE_ID: 'Z0123' }, 'need DOMAIN'],
  [
    {
      DOMAIN: 'a.example.com',
      CERTIFICATE_ARN: 'arn:aws:acm:eu-west-1:123456789012:certificate/a',
    },
    'in us-east-1',
  ],
  [{ DOMAIN: 'example.com/tips', HOSTED_ZONE_ID: 'Z0123' }, 'a host name'],
  [{ CLERK_PUBLISHABLE_KEY: 'pk_test_Y2xlcms' }, 'a whole Clerk publishable key'],
  [{ CLERK_JWT_KEY: 'not a key' }, 'PEM'],
  [{ MONTHLY_BUDGET_USD: '7,5' }, 'a whole number of dollars'],
  [{ WAF: 'maybe' }, 'true or false'],
])('%j is refused', (settings, cause) => {
  expect(problemsOf({ ...goodSettings, ...settings })).toEqual([expect.stringContaining(cause)]);
});

test('a dry run goes on without settings, but not with wrong ones', () => {
  expect(readDryRunSettings({}).missing).toHaveLength(5);
  expect(() => readDryRunSettings({ AWS_REGION: 'Virginia' })).toThrow('AWS_REGION must be');
});

test('.env.example explains every setting', () => {
  const example = readFileSync(join(projectRoot, '.env.example'), 'utf8');
  expect(settingNames.filter((name) => !example.includes(`# ${name}=`))).toEqual([]);
});
