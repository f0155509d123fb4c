import { scriptedFunctions } from '../../test/scripted-functions';
import { App } from '../../test/app';
import { parseSettings } from './settings';

const clerk = {
  CLERK_PUBLISHABLE_KEY: `pk_test_${btoa('clerk.example.com$')}`,
  CLERK_SECRET_KEY: 'sk_test_a',
};

test('empty settings are the defaults, with both stand-ins', () => {
  const settings = parseSettings({ PORT: '', STRIPE_SECRET_KEY: ' ', CLERK_SECRET_KEY: '' });
  expect(settings).toMatchObject({ port: 3000, streamPollMs: 50 });
  expect(settings.keys).toEqual({});
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  [{ CURRENCY: 'KWD' }, 'CURRENCY: KWD has three decimals'],
  [{ SHOW_TIME_ZONE: 'Berlin' }, 'SHOW_TIME_ZONE: The time zone must be'],
  [{ STREAM_POLL_MS: '0' }, 'STREAM_POLL_MS must be a whole number from 1'],
  [{ DYNAMODB_ENDPOINT: 'localhost:5000' }, 'DYNAMODB_ENDPOINT must be an address'],
  [{ STRIPE_SECRET_KEY: 'pk_test_a' }, 'STRIPE_SECRET_KEY must start with sk_test_'],
  [{ CLERK_SECRET_KEY: 'sk_test_a' }, 'Set both'],
  [clerk, 'set OWNER_EMAIL'],
])('a bad setting is named (%#)', (variables, message) => {
  expect(() => parseSettings(variables)).toThrow(message);
});

test("keys give functions the real vendors, and take the stand-ins' routes away", async () => {
  const { keys } = parseSettings({
    ...clerk,
    OWNER_EMAIL: 'a@example.com',
    STRIPE_SECRET_KEY: 'sk_live_a',
  });
  const app = new App();
  await app.start({ keys, functions: scriptedFunctions().load });
  try {
    expect(app.host.environment).toMatchObject({
      STRIPE_MODE: 'live',
      STRIPE_API_URL: '',
      CLERK_API_URL: '',
      CLERK_JWT_KEY: '',
    });
    expect(app.host.secrets['stripe-webhook-secret']).not.toBe('whsec_standin');
    for (const path of ['/__local/token', '/__local/stripe/resend']) {
      expect((await app.fetch(path, { method: 'POST', body: '{}' })).status).toBe(404);
    }
    const policy = (await app.fetch('/')).headers.get('content-security-policy');
    expect(policy).toContain('https://clerk.example.com');
  } finally {
    await app.stop();
  }
});
