import { give } from '../../test/books';
import { controlRoom } from '../../test/control-room';
import { erase, placesWith } from '../../test/erasure';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner;

beforeEach(async () => void (owner = await app.owner()));

const linesWith = async (words) =>
  (await owner.api('GET /api/admin/activity')).activity
    .map(({ summary }) => summary)
    .filter((summary) => words.test(summary))
    .sort();

test("a viewer's namesake keeps their name in the staff log", async () => {
  const [guest, room] = [await app.hostingGuest('Ada'), controlRoom(app, owner)];
  const viewers = [];
  for (const seq of [1, 2]) {
    viewers.push(await app.as('viewer', { name: 'Sam', stars: seq * 10 }));
    await give(viewers.at(-1), guest, 5);
    await app.idle();
    await owner.api('DELETE /api/monitor/bans/{id}', { params: await room.ban({ seq }) });
  }
  await erase(app, 'users', viewers[0].id);
  expect(await linesWith(/Sam|Erased viewer/)).toEqual([
    'Banned Erased viewer from the air',
    'Banned Sam from the air',
    'Gave 10 stars to Erased viewer',
    'Gave 20 stars to Sam: Test stars',
    'Lifted the ban on Erased viewer',
    'Lifted the ban on Sam',
  ]);
});

test('a name that only the staff log still has is erased', async () => {
  const viewer = await app.as('moderator', { name: 'Wren' });
  const params = { id: viewer.id };
  await viewer.api('PUT /api/users/me/name', { body: { name: 'Quillon' } });
  await owner.api('PUT /api/admin/users/{id}/role', { params, body: { role: 'viewer' } });
  await viewer.api('PUT /api/users/me/name', { body: { name: 'Saffron' } });
  await erase(app, 'users', viewer.id);
  expect(await placesWith(app, /wren|quillon|saffron/i)).toEqual([]);
});

test("a guest's namesakes keep their name, also in the line of one import", async () => {
  const guests = ['a', 'b', 'c'].map((box) => ({ name: 'Sam', email: `${box}@example.com` }));
  await owner.api('POST /api/guests/import', { body: { guests } });
  await owner.api('POST /api/guests', { body: { name: 'Sam' } });
  const found = await owner.api('GET /api/guests');
  await erase(app, 'guests', found.guests.find(({ email }) => email === 'b@example.com').id);
  expect(await linesWith(/Sam/)).toEqual([
    'Added the guest Sam at a 100% share',
    'Imported 3 guests: Sam at a 100% share, Erased guest at a 100% share, Sam at a 100% share',
  ]);
});
