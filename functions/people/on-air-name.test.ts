import { limits } from '#shared/limits';
import { give, statusCounts, times } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, owner, viewer;

const choose = (name, who = viewer) => who.attempt('PUT /api/users/me/name', { body: { name } });
const me = async (who = viewer) => (await who.api('GET /api/users/me')).user;
const namesOnAir = async () => (await app.alerts()).map(({ name }) => name);
const filter = (word) => owner.api('POST /api/filters', { body: { word } });
const setClock = (ms) => jest.spyOn(Date, 'now').mockReturnValue(ms);

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  viewer = await app.as('viewer', { name: 'Zoë Meier', stars: 100 });
});
afterEach(() => jest.restoreAllMocks());

test('a chosen name is tidied, and goes on air with later gifts only', async () => {
  await give(viewer, guest, 1);
  expect((await choose('  Star\u202E \n fan ')).body.user).toMatchObject({
    username: 'Star fan',
    nameSource: 'chosen',
    stars: 99,
  });
  await give(viewer, guest, 1);
  expect(await namesOnAir()).toEqual(['Zoë Meier', 'Star fan']);
});

test('someone whose account has no name is told apart, and may choose at first sight', async () => {
  const { id } = await app.host.clerk.signIn({ email: 'new@example.com' });
  const newcomer = app.visitor({ token: app.host.clerk.token(id) });
  expect((await choose('@newbie.tv', newcomer)).body.user.username).toBe('@newbie.tv');
  await choose(null, newcomer);
  expect(await me(newcomer)).toMatchObject({
    username: `Viewer ${id.slice(-4)}`,
    nameSource: 'placeholder',
  });
});

test("it outlasts a new role and a refresh from Clerk, and null brings back the account's", async () => {
  await choose('Starfan');
  await owner.api('PUT /api/admin/users/{id}/role', { params: viewer, body: { role: 'admin' } });
  await app.host.clerk.signIn({ email: viewer.email, name: 'Zoë Rossi' });
  setClock(Date.now() + 11 * 60_000);
  expect(await me()).toMatchObject({ username: 'Starfan', fullName: 'Zoë Rossi' });
  await choose(null);
  expect(await me()).toMatchObject({ username: 'Zoë Rossi', nameSource: 'account' });
});

test('a name that cannot go on air is refused with its cause', async () => {
  await filter('spam');
  for (const [name, cause] of [
    [' \u200B', 'required'],
    [undefined, 'required'],
    ['x'.repeat(limits.nameLength + 1), 'too long'],
    ['Ask zoe@example.com', 'email address'],
    ['zoe＠example．com', 'email address'],
    ['Sp\u200Bam King', 'off the air'],
  ]) {
    expect(await choose(name)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(cause) },
    });
  }
  expect((await me()).username).toBe('Zoë Meier');
});

test('a word that is filtered later is masked, and a ban follows the sender to a new name', async () => {
  await choose('Spam King');
  await filter('spam');
  await give(viewer, guest, 1);
  const [alert] = await app.alerts();
  expect(alert.name).toBe('**** King');

  await owner.api('POST /api/monitor/bans', { body: { seq: alert.seq } });
  await choose('Someone Else');
  await give(viewer, guest, 1);
  expect(await app.alerts(alert.seq)).toEqual([]);
});

test('in monitor mode a chosen name reaches neither an alert nor the top supporters unseen', async () => {
  const query = { key: (await app.overlay()).key };
  const overlay = async () =>
    JSON.stringify([await app.alerts(), await owner.api('GET /api/overlay/state', { query })]);
  const pending = async () => (await owner.api('GET /api/monitor/pending')).pendingEmits;
  await give(viewer, guest, 1);
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  await choose('Unseen');
  await give(viewer, guest, 2);
  await give(viewer, guest, 3);
  await give(viewer, guest, 4, { anonymous: true });
  expect(await namesOnAir()).toEqual(['Zoë Meier', 'Anonymous']);

  const [first, second] = await pending();
  await owner.api('POST /api/monitor/approve/{id}', { params: first, body: { withoutText: true } });
  expect((await namesOnAir()).at(-1)).toBe('A viewer');
  expect(await overlay()).not.toContain('Unseen');

  await choose('Swapped');
  await owner.api('POST /api/monitor/approve/{id}', { params: second, body: {} });
  expect((await namesOnAir()).at(-1)).toBe('Unseen');
  expect(await overlay()).not.toContain('Swapped');
});

test('tries are limited for each user, while a repeat and going back are free', async () => {
  const start = Date.now();
  setClock(start);
  const tries = await times(limits.namesPerWindow + 2, (index) => choose(`Name ${index}`));
  expect(statusCounts(tries)).toEqual({ 200: limits.namesPerWindow, 429: 2 });
  expect((await choose((await me()).username)).status).toBe(200);
  expect((await choose(null)).status).toBe(200);
  expect((await choose('Boss', owner)).status).toBe(200);

  setClock(start + limits.nameWindowMs);
  expect((await choose('Later')).status).toBe(200);
});
