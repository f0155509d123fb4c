import { balanceOf, statusCounts, times } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
const setRole = (by, user, role) =>
  by.attempt('PUT /api/admin/users/{id}/role', { params: user, body: { role } });
const signIn = async (person) =>
  app.visitor({ token: app.host.clerk.token((await app.host.clerk.signIn(person)).id) });
const me = async (caller) => (await caller.api('GET /api/users/me')).user;

test("the owner's email makes the first owner only once Clerk has verified it", async () => {
  const email = 'Owner@Example.com';
  expect(await me(await signIn({ email, verified: false }))).toMatchObject({
    role: 'viewer',
    isAdmin: false,
  });
  expect(await me(await signIn({ email, verified: true }))).toMatchObject({
    role: 'owner',
    isAdmin: true,
  });
});

test('a user with no name, or an email for one, does not go on air by their email', async () => {
  for (const name of [undefined, 'pat@example.com']) {
    expect(
      (await me(await signIn({ email: `pat${name?.length}@example.com`, name }))).username,
    ).toMatch(/^Viewer \w{4}$/);
  }
});

test.each([429, 500, 'outage'])(
  'when Clerk gives %s, a new user is asked to retry and known ones carry on',
  async (fault) => {
    const [known, newcomer] = [await app.as('viewer'), await signIn({ email: 'new@example.com' })];
    app.host.clerk.faults.fail(fault);
    expect(await newcomer.attempt('GET /api/users/me')).toMatchObject({
      status: 503,
      body: { code: 'sign_in_unavailable' },
    });
    expect((await me(known)).id).toBe(known.id);

    app.host.clerk.faults.clear();
    expect((await me(newcomer)).role).toBe('viewer');
  },
);

test('only owners change owners, and the last one stays', async () => {
  const [owner, admin] = [await app.owner(), await app.as('admin')];
  expect((await setRole(admin, admin, 'owner')).status).toBe(403);
  expect((await setRole(admin, owner, 'viewer')).status).toBe(403);
  expect((await setRole(owner, owner, 'admin')).body.code).toBe('last_owner');

  await setRole(owner, admin, 'owner');
  const duel = await Promise.all([setRole(owner, admin, 'admin'), setRole(admin, owner, 'admin')]);
  expect(statusCounts(duel)).toEqual({ 200: 1, 403: 1 });
  expect(
    (await admin.api('GET /api/admin/users', { query: { role: 'owner' } })).users,
  ).toHaveLength(1);
});

test('users are paged with a true total, and searched by name or email', async () => {
  const owner = await app.owner();
  for (const name of ['Zoë A', 'Zoe B', 'Max']) await app.as('viewer', { name, stars: 5 });
  const list = async (query) => {
    const { users, pagination } = await owner.api('GET /api/admin/users', { query });
    return [users.map(({ username }) => username), pagination.total];
  };
  expect(await list({ limit: 3 })).toEqual([['Max', 'Zoe B', 'Zoë A'], 4]);
  expect(await list({ limit: 3, page: 2 })).toEqual([['Test Owner'], 4]);
  expect(await list({ search: 'ZOE', limit: 1 })).toEqual([['Zoe B'], 2]);
  expect(await list({ search: 'owner@' })).toEqual([['Test Owner'], 1]);
});

test('an adjustment needs a reason, happens once, cannot overdraw, and is logged', async () => {
  const [owner, viewer] = [await app.owner(), await app.as('viewer', { name: 'Zoë' })];
  const adjust = (body, idempotencyKey) =>
    owner.attempt('POST /api/admin/users/{id}/adjust-stars', {
      params: viewer,
      body,
      idempotencyKey,
    });

  expect((await adjust({ amount: 5, reason: ' ' })).body.error).toBe('A reason is required.');
  expect((await adjust({ amount: 0, reason: 'Why' })).body.error).toBe('Amount cannot be 0.');
  expect(statusCounts(await times(3, () => adjust({ amount: 50, reason: 'Prize' }, 'k')))).toEqual({
    200: 3,
  });
  expect((await adjust({ amount: -51, reason: 'Oops' })).body.error).toBe('Zoë has only 50 stars.');

  expect(await balanceOf(viewer)).toBe(50);
  expect((await owner.api('GET /api/admin/activity')).activity).toEqual([
    {
      id: expect.any(String),
      at: expect.any(String),
      by: 'Test Owner (owner@example.com)',
      area: 'money',
      summary: 'Gave 50 stars to Zoë: Prize',
    },
  ]);
});
