import { generateKeyPairSync } from 'node:crypto';
import { ClerkAccounts } from '../../infra/local/clerk/accounts';
import { statusCounts, times } from '../../test/books';
import { useApp } from '../../test/use-app';

// These follow one another, as the calls of one warm function.
const app = useApp({ keepData: true });

const newKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
const keyFetches = () => app.host.clerk.faults.calls.get('GET /.well-known/jwks.json') ?? 0;
const call = (token) => app.visitor({ token }).attempt('GET /api/users/me');
const signedBy = (key) => new ClerkAccounts(app.host.clerk.accounts, key, app.url).token(ada.id);
const rotate = () => signedBy((app.host.clerk.key = newKey()));
let ada;
let clock = Date.now();

beforeAll(async () => {
  ada = await app.as('viewer');
});
beforeEach(() => {
  clock = Math.max(clock, Date.now()) + 5_000;
  jest.spyOn(Date, 'now').mockImplementation(() => clock);
  app.host.clerk.faults.clear();
  app.host.clerk.faults.calls.clear();
});
afterEach(() => jest.restoreAllMocks());

test('the key that the deploy supplied judges good, expired and malformed tokens alone', async () => {
  const expired = app.host.clerk.token(ada.id, { exp: 1 });
  const replies = await Promise.all([ada.token, expired, 'junk'].map(call));
  expect([replies.map(({ status }) => status), keyFetches()]).toEqual([[200, 401, 401], 0]);
});

test('after a rotation the new key is fetched once, and the old one no longer signs in', async () => {
  const token = rotate();
  expect(statusCounts(await times(5, () => call(token)))).toEqual({ 200: 5 });
  expect((await call(ada.token)).status).toBe(401);
  clock += 600_000;
  expect([(await call(token)).status, keyFetches()]).toEqual([200, 1]);
});

test('a run of tokens from another instance makes for one fetch', async () => {
  const foreign = signedBy(newKey());
  for (let sent = 0; sent < 10; sent++) expect((await call(foreign)).status).toBe(401);
  expect(keyFetches()).toBe(1);
});

test.each([429, 500, 'outage'])(
  'while Clerk gives %s, a token by a newer key is asked to retry, and the known key still works',
  async (fault) => {
    const [known, newer] = [signedBy(app.host.clerk.key), rotate()];
    app.host.clerk.faults.fail(fault);
    for (let sent = 0; sent < 3; sent++) {
      expect(await call(newer)).toMatchObject({
        status: 503,
        body: { code: 'sign_in_unavailable' },
      });
    }
    expect([(await call(known)).status, keyFetches()]).toEqual([200, 2]);

    app.host.clerk.faults.clear();
    clock += 5_000;
    expect((await call(newer)).status).toBe(200);
  },
);

test('one dropped connection goes unnoticed', async () => {
  app.host.clerk.faults.fail('outage', { times: 1 });
  expect((await call(rotate())).status).toBe(200);
});
