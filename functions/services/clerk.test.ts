import fc from 'fast-check';
import { createHmac, generateKeyPairSync } from 'node:crypto';
import { ClerkAccounts } from '../../infra/local/clerk/accounts';
import { useApp } from '../../test/use-app';
import { verifySession } from './clerk';

const app = useApp();
const fromNow = (seconds) => Math.floor(Date.now() / 1000) + seconds;

const verdictOn = (token) => verifySession(token).catch(({ status }) => status);

test.each([
  ['as Clerk makes it', 'user_1', () => ({})],
  ['expired within the allowed skew', 'user_1', () => ({ exp: fromNow(-1) })],
  ['valid from within the allowed skew', 'user_1', () => ({ nbf: fromNow(3), iat: fromNow(3) })],
  ['with no start', 'user_1', () => ({ nbf: undefined })],
  ['with an audience and claims to come', 'user_1', () => ({ aud: 'x', novel: { a: 1 } })],
  ['expired', 401, () => ({ exp: fromNow(-10) })],
  ['with no end', 401, () => ({ exp: undefined })],
  ['with an end that is text', 401, () => ({ exp: String(fromNow(60)) })],
  ['not yet valid', 401, () => ({ nbf: fromNow(60) })],
  ['issued in the future', 401, () => ({ iat: fromNow(60) })],
  ['of a session that is pending', 401, () => ({ sts: 'pending' })],
  ['for nobody', 401, () => ({ sub: undefined })],
  ['for a number', 401, () => ({ sub: 1 })],
  ['for no origin', 401, () => ({ azp: undefined })],
  ['for a longer origin', 401, () => ({ azp: `${app.url}0` })],
  ['for a list of origins', 401, () => ({ azp: [app.url] })],
])('a token %s gets %s', async (_, verdict, claims) => {
  const token = app.host.clerk.token('user_1', claims());
  expect(await verdictOn(token)).toBe(verdict);
});

test.each([
  [{ cat: 'cl_B7d4PD222AAA' }, 'user_1'],
  [{ typ: undefined, novel: true }, 'user_1'],
  [{ cat: 'cl_B7d4PD333AAA' }, 401],
  [{ cat: undefined }, 401],
  [{ typ: 'at+jwt' }, 401],
  [{ alg: 'RS512' }, 401],
  [{ alg: 'PS256' }, 401],
  [{ alg: 'none' }, 401],
])('a header with %o gets %s', async (header, verdict) => {
  const token = app.host.clerk.token('user_1', {}, header);
  expect(await verdictOn(token)).toBe(verdict);
});

test("a token of another instance, or signed with the public key's text, is refused", async () => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const foreign = new ClerkAccounts(app.host.clerk.accounts, privateKey, app.url).token('user_1');
  const unsigned = app.host.clerk.token('user_1', {}, { alg: 'HS256' }).replace(/\.[^.]*$/, '');
  const mac = createHmac('sha256', app.host.clerk.publicKey).update(unsigned).digest('base64url');
  expect([await verdictOn(foreign), await verdictOn(`${unsigned}.${mac}`)]).toEqual([401, 401]);
});

test('a token with any stretch replaced is refused as signed out', async () => {
  const token = app.host.clerk.token('user_1');
  // The last character holds bits that no decoder reads.
  const place = fc.nat(token.length - 12);
  await fc.assert(
    fc.asyncProperty(place, fc.integer({ min: 1, max: 10 }), fc.string(), async (at, cut, text) => {
      const changed = token.slice(0, at) + text + token.slice(at + cut);
      fc.pre(changed.replace(/\s/g, '') !== token);
      expect(await verdictOn(changed)).toBe(401);
    }),
    { seed: 1, numRuns: 300 },
  );
});
