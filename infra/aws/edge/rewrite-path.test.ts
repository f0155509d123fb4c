import { runInNewContext } from 'node:vm';
import { rewritePathSource } from './rewrite-path';

const handler = runInNewContext(`${rewritePathSource}; handler`);

test.each([
  ['/', {}, '/index.html'],
  ['/admin/reports/4', {}, '/index.html'],
  ['/sign-in/sso.callback', {}, '/index.html'],
  ['/guest-donated', {}, '/index.html'],
  ['/guest-donate', {}, '/donate.html'],
  ['/guest-donate/', { guest: { value: 'a' } }, '/donate.html'],
  ['/to/', {}, '/donate.html'],
  ['/today', {}, '/index.html'],
  ['/overlay', {}, '/index.html'],
  ['/overlay', { key: { value: 'k' } }, '/overlay.html'],
  ['/overlay/', { key: { value: 'k' } }, '/overlay.html'],
  ['/favicon.svg', {}, '/favicon.svg'],
  ['/assets/gone-1a2b.js', {}, '/assets/gone-1a2b.js'],
])('%s with the query %j is served from %s', (uri, querystring, file) => {
  expect(handler({ request: { uri, querystring } })).toEqual({ uri: file, querystring });
});

test("a short link asks for the tip page with its slug, and drops the visitor's query", () => {
  const request = { uri: '/to/zo%C3%AB/', querystring: { fbclid: { value: 'x' } } };
  expect(handler({ request })).toEqual({
    uri: '/donate.html',
    querystring: { to: { value: 'zo%C3%AB' } },
  });
});
