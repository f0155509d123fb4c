import { createHash } from 'node:crypto';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';

const script = scriptedFunctions({
  routes: [
    { method: 'POST', path: '/api/words/{word}', area: 'a', name: 'word' },
    { method: 'POST', path: '/api/words/import', area: 'a', name: 'import' },
  ],
});
const app = useApp({ functions: script.load });
beforeEach(() => script.clear());

const post = (path: string, init = {}) => app.fetch(path, { method: 'POST', ...init });
const lastEvent = () => script.eventsOf('routes/a/word').at(-1);

test('a request becomes a version 2 event', async () => {
  await post('/api/words/100%25%20Zo%C3%AB?a=1&a=2&b=%2F', {
    headers: { 'Content-Type': 'application/json', Cookie: 'x=1; y=2' },
    body: '{"é":1}',
  });
  expect(lastEvent()).toMatchObject({
    version: '2.0',
    routeKey: 'POST /api/words/{word}',
    pathParameters: { word: '100% Zoë' },
    rawQueryString: 'a=1&a=2&b=%2F',
    queryStringParameters: { a: '1,2', b: '/' },
    cookies: ['x=1', 'y=2'],
    headers: { 'content-type': 'application/json' },
    body: '{"é":1}',
    isBase64Encoded: false,
    requestContext: { http: { method: 'POST' } },
  });
  expect(lastEvent().headers.cookie).toBeUndefined();
});

test('a body that is not text arrives in base64', async () => {
  await post('/api/words/a', { body: new Uint8Array([255, 0]) });
  expect(lastEvent()).toMatchObject({ body: '/wA=', isBase64Encoded: true });
});

test("the CDN's secret and viewer address replace whatever the viewer sent", async () => {
  const headers = { 'x-origin-secret': 'guess', 'cloudfront-viewer-address': '192.0.2.1:1' };
  await post('/api/words/a', { headers });
  const seen = lastEvent().headers;
  const hash = createHash('sha256').update(seen['x-origin-secret']).digest('hex');
  expect(hash).toBe(app.host.environment.ORIGIN_SECRET_SHA256);
  expect(seen['cloudfront-viewer-address']).toMatch(/^127\.0\.0\.1:\d+$/);
});

test('a literal segment wins over a parameter', async () => {
  await post('/api/words/import');
  expect(script.eventsOf('routes/a/import')).toHaveLength(1);
});

test('status, headers and cookies of the reply reach the browser', async () => {
  const reply = { statusCode: 302, headers: { Location: '/x' }, cookies: ['a=1', 'b=2'] };
  script.on('routes/a/word', () => reply);
  const { status, headers } = await post('/api/words/a');
  expect([status, headers.get('location'), headers.getSetCookie()]).toEqual([
    302,
    '/x',
    ['a=1', 'b=2'],
  ]);
});

test.each([
  ['an unknown path', '/api/nothing', {}, 404],
  ['another method', '/api/words/a', { method: 'GET' }, 404],
  ['an encoded slash', '/api/words/a%2Fb', {}, 404],
  ['a broken escape', '/api/words/100%', {}, 400],
  ["a body over Lambda's 6 MB", '/api/words/a', { body: 'x'.repeat(7_000_000) }, 413],
  ["a body over the gateway's 10 MB", '/api/words/a', { body: 'x'.repeat(11_000_000) }, 413],
  ['headers over 10 KB', '/api/words/a', { headers: { cookie: 'x'.repeat(11_000) } }, 431],
])('%s is refused in JSON, and no function runs', async (_name, path, init, status) => {
  const response = await post(path, init);
  expect([response.status, await response.json()]).toEqual([
    status,
    { message: expect.any(String) },
  ]);
  expect(lastEvent()).toBeUndefined();
});

test('a function that throws gives 500, with nothing of the error', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
  script.on('routes/a/word', () => Promise.reject(new Error('secret')));
  const response = await post('/api/words/a');
  expect([response.status, await response.json()]).toEqual([
    500,
    { message: 'Internal Server Error' },
  ]);
  logged.mockRestore();
});
