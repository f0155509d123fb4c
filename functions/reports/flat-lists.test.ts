import { give, times } from '../../test/books';
import { itemsRead } from '../../test/items-read';
import { addGuests, draftShow } from '../../test/shows';
import { useApp } from '../../test/use-app';
import { runMigrations } from '../migrations/run';
import { migrationSlot } from '../store/entities/migrations';
import { showSlot } from '../store/entities/shows';
import { WALLET_LINES_MIGRATION } from '../store/entities/wallet-lines';
import { partition } from '../store/keys';
import { take, walk } from '../store/query';
import { overwrite } from '../store/table';
import { commit } from '../store/transaction';

const app = useApp();
let owner, ada;

beforeEach(async () => void ([owner, ada] = [await app.owner(), await app.hostingGuest('Ada')]));

/** Whether a call reads as many items after `grow` as before. */
async function expectFlat(call, grow) {
  const count = () => app.idle().then(() => itemsRead(call));
  const before = await count();
  await grow();
  expect(await count()).toBe(before);
}

test('a page of a history reads no more as it grows, and is right before, during and after the migration', async () => {
  const viewer = await app.as('viewer', { stars: 1_000 });
  const page = (page = 1) =>
    viewer.api('GET /api/users/me/transactions', { query: { page, limit: 3 } });
  const send = async (...amounts) => {
    for (const stars of amounts) await give(viewer, ada, stars);
  };
  await send(1, 2, 3);
  await expectFlat(page, () => send(4, 5, 6, 7));

  const all = async () =>
    (await times(3, (at) => page(at + 1))).flatMap(({ transactions }) =>
      transactions.map(({ amount }) => amount),
    );
  const expected = [-7, -6, -5, -4, -3, -2, -1, 1_000];
  const lines = await take(walk(partition('HISTORY', viewer.id)));
  const forget = (some) => commit(some.map(({ pk, sk }) => ({ Delete: { Key: { pk, sk } } })));
  await forget(lines.slice(0, 3));
  expect(await all()).toEqual(expected);
  await overwrite(migrationSlot(WALLET_LINES_MIGRATION), { visited: 1 });
  await forget([lines[6]]);
  expect(await all()).toEqual(expected);
  await runMigrations();
  expect([await all(), (await page()).pagination.total]).toEqual([expected, 8]);
});

test('the users page counts everyone once without reading them', async () => {
  await app.as('viewer');
  await runMigrations();
  const page = () => owner.api('GET /api/admin/users', { query: { limit: 2 } });
  await expectFlat(page, () => times(6, () => app.as('viewer')));
  expect((await page()).pagination.total).toBe(8);
});

test('the guests on air are read without the rest', () =>
  expectFlat(
    () => owner.api('GET /api/guest-history/with-stats'),
    () => addGuests(app, 'Ben', 'Cy', 'Di'),
  ));

test('shows come in parts, led by the live one although its draft is the oldest', async () => {
  const draft = await draftShow(app, [ada]);
  await owner.api('POST /api/shows/end');
  await owner.api('POST /api/admin/shows/{id}/start', { params: draft });
  const add = (from, count) =>
    times(count, (at) => {
      const [id, startedAt] = [`z${from + at}`, new Date((from + at) * 1e9).toISOString()];
      return overwrite(showSlot(id), {
        id,
        title: '',
        startedAt,
        endedAt: startedAt,
        goalStars: null,
        guestNames: [],
      });
    });
  const part = (resume = 'start') => owner.api('GET /api/admin/shows', { query: { resume } });
  await add(100, 21);
  await expectFlat(part, () => add(200, 30));

  const ids = [];
  for (let next = { resume: 'start' }; next.resume; ids.push(...next.shows.map(({ id }) => id)))
    next = await part(next.resume);
  expect([ids[0], ids.length, new Set(ids).size]).toEqual([draft.id, 53, 53]);
  expect((await owner.api('GET /api/admin/shows')).shows).toHaveLength(53);
});
