import { contentSecurityPolicy } from './security-headers';

const hosts = {
  socketOrigin: 'wss://socket.example.com',
  mediaOrigin: 'https://media.example.com',
};

test('without Clerk, scripts come only from the app itself', () => {
  expect(contentSecurityPolicy(hosts)).toMatch(/; script-src 'self' 'sha256-[^ ]+';/);
});

test("the policy admits Clerk's hosts and fits CloudFront's 1,783 characters", () => {
  const policy = contentSecurityPolicy({ ...hosts, clerkOrigin: 'https://clerk.example.com' });
  expect(policy).toMatch(/script-src 'self' https:\/\/clerk.example.com /);
  expect(policy).toMatch(/connect-src [^;]*https:\/\/\*.protect.clerk.com:\*/);
  expect(policy.length).toBeLessThan(1_400);
});
