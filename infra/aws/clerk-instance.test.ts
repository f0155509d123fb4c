import { clerkKeysUrlOf, clerkOriginOf } from './clerk-instance';

test.each([
  [`pk_live_${btoa('clerk.example.com$')}`, 'https://clerk.example.com'],
  [`pk_test_${btoa('clerk.example.com')}`, undefined],
  [`pk_test_${btoa("a.example.com 'unsafe-inline'$")}`, undefined],
  ['sk_test_abc', undefined],
])('the publishable key %s names %s', (key, origin) => {
  expect(clerkOriginOf(key)).toBe(origin);
});

test("an instance's keys are at its Frontend API", () => {
  expect(clerkKeysUrlOf(`pk_live_${btoa('clerk.example.com$')}`)).toBe(
    'https://clerk.example.com/.well-known/jwks.json',
  );
});
