import { useApp } from '../../test/use-app';

// These follow one another, as the calls of one warm function on a stage with no CLERK_JWT_KEY.
const app = useApp({ keepData: true });
beforeAll(() => delete process.env.CLERK_JWT_KEY);

const keyFetches = () => app.host.clerk.faults.calls.get('GET /.well-known/jwks.json');

async function call(header = {}) {
  const { id } = await app.host.clerk.signIn({ email: 'ada@example.com' });
  return app.visitor({ token: app.host.clerk.token(id, {}, header) }).attempt('GET /api/users/me');
}

test.each([429, 500, 'outage'])(
  'while Clerk answers %s for its keys, a caller is asked to retry, not signed out',
  async (fault) => {
    app.host.clerk.faults.fail(fault);
    expect(await call()).toMatchObject({ status: 503, body: { code: 'sign_in_unavailable' } });
    app.host.clerk.faults.clear();
  },
);

test('a failed fetch is tried again, and then no token makes for another', async () => {
  const before = keyFetches();
  app.host.clerk.faults.fail('outage', { times: 1 });
  expect((await call()).status).toBe(200);
  expect((await call({ kid: 'ins_other' })).status).toBe(401);
  expect((await call()).status).toBe(200);
  expect(keyFetches()).toBe(before + 2);
});
