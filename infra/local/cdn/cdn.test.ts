import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';
import { EdgeCache } from './edge-cache';

const webDir = mkdtempSync(join(tmpdir(), 'ovation-web-'));
mkdirSync(join(webDir, 'assets'));
for (const page of ['index', 'donate', 'overlay'])
  writeFileSync(join(webDir, `${page}.html`), page);
writeFileSync(join(webDir, 'assets/app-abc.js'), '// script\n'.repeat(500));
afterAll(() => rmSync(webDir, { recursive: true }));

const script = scriptedFunctions();
const app = useApp({ functions: script.load, webDir });
beforeEach(() => script.clear());

const shared = (seconds: number) => ({ 'cache-control': `public, max-age=0, s-maxage=${seconds}` });

test.each([
  ['/admin/users', 'index'],
  ['/guest-donate?guest=1', 'donate'],
  ['/overlay', 'index'],
  ['/overlay?key=k', 'overlay'],
])('%s is the %s page, revalidated and under the security headers', async (path, page) => {
  script.on('routes/payments/get-tip-page', () => ({ statusCode: 503 }));
  const response = await app.fetch(path);
  expect(await response.text()).toBe(page);
  expect(response.headers.get('cache-control')).toBe('no-cache');
  expect(response.headers.get('content-security-policy')).toContain("script-src 'self'");
});

test('a hashed file is compressed and kept for a year, and a missing one is no page', async () => {
  const { headers } = await app.fetch('/assets/app-abc.js');
  expect(headers.get('content-encoding')).toMatch(/gzip|br/);
  expect(headers.get('cache-control')).toContain('immutable');
  const missing = await app.fetch('/assets/gone.js');
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
});

test('a crowd shares one reply, which no token, cookie or query shapes', async () => {
  script.on('routes/shows/get-public-show', () => ({
    statusCode: 200,
    headers: shared(60),
    body: '{}',
  }));
  const headers = { authorization: 'Bearer x', cookie: 'a=1' };
  await Promise.all([1, 2, 3, 4].map((n) => app.fetch(`/api/public/show?n=${n}`, { headers })));
  const [event, ...others] = script.eventsOf('routes/shows/get-public-show');
  expect(others).toEqual([]);
  expect([event.headers.authorization, event.cookies, event.rawQueryString]).toEqual([
    undefined,
    undefined,
    '',
  ]);
});

test('a route without cacheSeconds is never cached, whatever it says', async () => {
  script.on('routes/users/get-me', () => ({ statusCode: 200, headers: shared(60) }));
  for (let call = 0; call < 2; call++) await app.fetch('/api/users/me');
  expect(script.eventsOf('routes/users/get-me')).toHaveLength(2);
});

test('the cache keeps a success for its s-maxage, and an error not at all', async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(0);
  const cache = new EdgeCache();
  const ask = async (status: number) =>
    (await cache.get('key', async () => ({ status, headers: shared(1) }))).headers['x-cache'];
  expect([await ask(503), await ask(200), await ask(200)]).toEqual(['Miss', 'Miss', 'Hit']);
  now.mockReturnValue(1_000);
  expect(await ask(200)).toBe('Miss');
  now.mockRestore();
});

test('a page asked of localhost moves to 127.0.0.1, and other host names are refused', async () => {
  const ask = async (host: string) => {
    const request = get(`${app.url}/store?a=1`, {
      headers: { host, 'sec-fetch-dest': 'document' },
    });
    const [response] = await once(request, 'response');
    return [response.resume().statusCode, response.headers.location];
  };
  expect(await ask('localhost:3000')).toEqual([307, `${app.url}/store?a=1`]);
  expect(await ask('other.example')).toEqual([403, undefined]);
});
