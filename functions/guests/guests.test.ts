import { give, times } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner;
const host = (guest, hosting) =>
  owner.api('PUT /api/guests/{id}/hosting', { params: guest, body: { hosting } });
const names = ({ guests }) => guests.map(({ name }) => name);

beforeEach(async () => (owner = await app.owner()));

test('a guest is tidied as typed, and an edit keeps what it leaves out', async () => {
  const body = { name: '  Ada   Lovelace ', avatarUrl: '', email: ' Ada@Example.COM ' };
  const { guest } = await owner.api('POST /api/guests', { body });
  expect(guest).toMatchObject({
    name: 'Ada Lovelace',
    avatarUrl: null,
    email: 'ada@example.com',
    hosting: false,
    sharePercent: 100,
  });

  const edited = await owner.api('PUT /api/guests/{id}', { params: guest, body: { name: 'Ada' } });
  expect(edited.guest).toEqual({ ...guest, name: 'Ada' });
  for (const [bad, cause] of [
    [{ name: ' ' }, /name is required/],
    [{ avatarUrl: 'javascript:alert(1)' }, /Avatar URL/],
    [{ email: 'ada' }, /Email/],
  ]) {
    expect(
      (await owner.attempt('POST /api/guests', { body: { name: 'A', ...bad } })).body.error,
    ).toMatch(cause);
  }
});

test('only admins see or match an email', async () => {
  await app.hostingGuest({ name: 'Ada', email: 'hidden@example.com' });
  const moderator = await app.as('moderator');
  for (const call of ['GET /api/guests', 'GET /api/guest-history/with-stats']) {
    expect(names(await owner.api(call, { query: { search: 'HIDDEN' } }))).toEqual(['Ada']);
    expect(names(await moderator.api(call, { query: { search: 'hidden' } }))).toEqual([]);
    expect(JSON.stringify(await moderator.api(call))).not.toMatch(/hidden|sharePercent|linkHash/);
  }
  const [seen] = (await app.visitor().api('GET /api/public/show')).guests;
  expect(Object.keys(seen)).toEqual([
    'id',
    'name',
    'avatarUrl',
    'hosting',
    'addedToShowAt',
    'accumulatedStars',
    'showStars',
    'slug',
  ]);
});

test('a show runs from its first guest to End Show, with one appearance each', async () => {
  const [zed, ada] = [await app.hostingGuest('Zed'), await app.hostingGuest('Ada')];
  const viewer = await app.as('viewer', { stars: 10 });
  await give(viewer, zed, 4);
  await host(zed, false);
  await host(zed, true);
  expect(names(await viewer.api('GET /api/public/show'))).toEqual(['Ada', 'Zed']);

  const first = (await owner.api('POST /api/shows/end')).show;
  expect(await owner.api('POST /api/shows/end')).toEqual({ show: null });
  await host(zed, true);
  await owner.api('POST /api/guest-history/appearances', {
    body: { guestId: ada.id, date: '2020-01-01T10:00:00+02:00', notes: 'Pilot' },
  });
  await app.idle();

  expect(names(await viewer.api('GET /api/guest-history/with-stats'))).toEqual(['Zed']);
  expect(
    (await viewer.api('GET /api/guest-history/with-stats', { query: { showAll: 'true' } })).guests,
  ).toMatchObject([
    { name: 'Ada', appearances: 2, lastAppearance: expect.not.stringMatching(/^2020/) },
    { name: 'Zed', appearances: 2, totalStars: 4 },
  ]);
  const history = async (by, params) =>
    (await by.api('GET /api/guest-history/{id}/history', { params })).history;
  expect(await history(viewer, zed)).toMatchObject([
    { stars: 0 },
    { showId: first.id, stars: 4, gifts: 1 },
  ]);
  expect([(await history(owner, ada))[1], (await history(viewer, ada))[1]]).toMatchObject([
    { date: '2020-01-01T08:00:00.000Z', notes: 'Pilot' },
    { notes: '' },
  ]);
});

test('guests added at once share one show', async () => {
  await times(6, (index) => app.hostingGuest(`Guest ${index}`));
  expect(
    (await owner.api('GET /api/admin/shows')).shows.map(({ guestNames }) => guestNames.length),
  ).toEqual([6]);
});

test('names that differ only in their vowel signs are different guests', async () => {
  const guests = ['राम', 'रमा', 'ゴウ', 'コウ'].map((name) => ({ name }));
  await owner.api('POST /api/guests/import', { body: { guests } });
  expect(names(await owner.api('GET /api/guests'))).toHaveLength(4);
});

test('importing twice, even at once, makes no duplicates', async () => {
  const known = await app.hostingGuest('Zoë');
  const guests = [
    { name: 'ZOE' },
    { name: 'Sam', email: 'a@example.com' },
    { name: 'Sam', email: 'b@example.com' },
    { name: 'Max' },
    { name: 'max' },
  ];
  const run = async (preview) =>
    (await owner.api('POST /api/guests/import', { body: { guests, preview } })).rows.map(
      ({ outcome }) => outcome,
    );

  expect(await run(true)).toEqual(['known', 'new', 'new', 'new', 'known']);
  expect(names(await owner.api('GET /api/guests'))).toEqual(['Zoë']);
  await times(3, () => run(false));
  const listed = await owner.api('GET /api/guests');
  expect(names(listed)).toEqual(['Max', 'Sam', 'Sam', 'Zoë']);

  for (const params of [known, listed.guests[0]])
    await owner.api('DELETE /api/guests/{id}', { params });
  await run(false);
  expect(names(await owner.api('GET /api/guests'))).toEqual(['Max', 'Sam', 'Sam', 'ZOE']);
});

test('namesakes are told apart by their emails, also where one has none', async () => {
  const guests = [null, 'a@example.com', 'b@example.com'].map((email) => ({
    name: 'Sam',
    email,
    hasNamesake: true,
  }));
  for (const outcome of ['new', 'known']) {
    const { rows } = await owner.api('POST /api/guests/import', { body: { guests } });
    expect(rows).toEqual(guests.map(() => ({ name: 'Sam', outcome })));
  }
  expect(names(await owner.api('GET /api/guests'))).toEqual(['Sam', 'Sam', 'Sam']);
});

test('a name that is too long is told which limit it is past', async () => {
  const refusal = async (name) =>
    (await owner.attempt('POST /api/guests', { body: { name } })).body.error;
  expect(await refusal('👨‍👩‍👧‍👦'.repeat(50))).toMatch(/^Guest name is too long: at most 1,024 bytes/);
  expect(await refusal('x'.repeat(5_000))).toBe('Guest name is too long: at most 60 characters.');
});
