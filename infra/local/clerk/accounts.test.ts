import { createClerkClient, verifyToken } from '@clerk/backend';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';

const app = useApp({ functions: scriptedFunctions().load });

const ask = (person: object, headers = {}) =>
  app.fetch('/__local/token', { method: 'POST', headers, body: JSON.stringify(person) });
const tokenFor = async (person: object) => (await (await ask(person)).json()).token;
const verify = (token: string) =>
  verifyToken(token, { jwtKey: app.host.environment.CLERK_JWT_KEY, authorizedParties: [app.url] });
const getUser = (id: string) =>
  createClerkClient({
    secretKey: app.host.secrets['clerk-secret-key'],
    apiUrl: app.host.environment.CLERK_API_URL,
    telemetry: { disabled: true },
  }).users.getUser(id);

test("Clerk's own SDK verifies a token for an hour, after a restart too, and finds its user", async () => {
  const token = await tokenFor({ email: 'ada@example.com', name: 'Ada de Vries' });
  await app.restart();
  const { sub, exp, iat } = await verify(token);
  expect(exp - iat).toBe(3_600);
  const user = await getUser(sub);
  expect(user.fullName).toBe('Ada de Vries');
  expect(user.primaryEmailAddress).toMatchObject({
    emailAddress: 'ada@example.com',
    verification: { status: 'verified' },
  });
});

test('an address is the same user whatever its case and spaces', async () => {
  const first = await verify(await tokenFor({ email: 'ada@example.com', name: 'Ada' }));
  const second = await verify(await tokenFor({ email: ' ADA@Example.com ' }));
  expect(second.sub).toBe(first.sub);
  expect((await getUser(second.sub)).fullName).toBe('Ada');
});

test("a bad address, and another site's page, get no token", async () => {
  expect((await ask({ email: 'ada' })).status).toBe(400);
  expect(
    (await ask({ email: 'ada@example.com' }, { origin: 'https://other.example' })).status,
  ).toBe(403);
});

test('tests can have an unverified address, an expired token and a busy Backend API', async () => {
  const { clerk } = app.host;
  const { id } = await clerk.signIn({ email: 'ada@example.com', verified: false });
  await expect(verify(clerk.token(id, { exp: 1 }))).rejects.toThrow('expired');
  clerk.faults.fail(429, { times: 1 });
  await expect(getUser(id)).rejects.toMatchObject({ status: 429 });
  expect((await getUser(id)).primaryEmailAddress.verification.status).toBe('unverified');
  await expect(getUser('user_unknown')).rejects.toMatchObject({ status: 404 });
});
