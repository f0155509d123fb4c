import { limits } from '#shared/limits';
import { give } from '../../test/books';
import { controlRoom } from '../../test/control-room';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, viewer, owner, moderator, room;
const say = (message, stars = 1, from = viewer) =>
  give(from, guest, stars, { message }).then(() => app.idle());
const listed = async (query = {}) =>
  (await room.host(query)).messages.map(({ message }) => message);
const press = (action, body = {}) =>
  moderator.api('POST /api/monitor/air/{action}', { params: { action }, body });
const pin = (seq) => moderator.attempt('PUT /api/monitor/pin', { body: { seq } });
const pinned = async () => (await room.state()).pinned?.message;

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  viewer = await app.as('viewer', { stars: 1000 });
  moderator = await app.as('moderator');
  room = controlRoom(app, moderator);
});

test('the host keeps what has played, and gets nothing skipped or cleared unless it is replayed', async () => {
  const source = { params: { source: 'main' }, query: { key: (await app.overlay()).key } };
  await app.visitor().api('POST /api/overlay/sources/{source}', source);
  for (const message of ['played', 'skipped', 'on screen', 'queued']) await say(message);
  await press('skip', { seq: 2 });
  expect(await listed()).toEqual(['played', 'on screen', 'queued']);

  const body = { cursor: 2, onAirSeq: 3 };
  await app.visitor().api('PUT /api/overlay/sources/{source}', { ...source, body });
  await press('clear');
  await say('later');
  expect(await listed()).toEqual(['played', 'later']);

  await moderator.api('POST /api/monitor/replay', { body: { seq: 4 } });
  expect(await listed()).toEqual(['played', 'queued', 'later']);
});

test('the host can put the largest first, and leave out what is read', async () => {
  for (const stars of [5, 50, 1]) await say(`${stars} stars`, stars);
  expect(await listed({ order: 'largest' })).toEqual(['50 stars', '5 stars', '1 stars']);
  const [params] = (await room.host()).messages;
  await moderator.api('PUT /api/monitor/messages/{id}', { params, body: { read: true } });
  expect(await room.host({ only: 'unread', order: 'oldest' })).toMatchObject({
    messages: [{ stars: 50 }, { stars: 1 }],
    unread: 2,
    more: false,
  });
});

test('every list of the heaviest messages is bounded in bytes, and all are counted and reachable', async () => {
  const COUNT = 400;
  const message = ('é' + '\u20d0'.repeat(10)).repeat(500);
  await owner.api('PUT /api/settings/donation-overlay', { body: { maxMessageLength: 500 } });
  const bounded = (reply) => {
    expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(1.05 * limits.listBytes);
    return reply;
  };
  await app.host.stream.pause();
  for (let sent = 0; sent < COUNT; sent++) {
    // The last hundred fill more than one reply of pending gifts.
    if (sent === COUNT - 100) await room.monitorOn();
    await give(viewer, guest, 1, { message });
  }
  app.host.stream.resume();
  await app.idle();
  for (let more = true; more;) {
    const reply = bounded(await moderator.api('GET /api/monitor/pending'));
    more = reply.more;
    const ids = reply.pendingEmits.map(({ id }) => id);
    await moderator.api('POST /api/monitor/approve-all', { body: { ids } });
  }

  const first = bounded(await room.host({ order: 'oldest' }));
  const skip = first.messages.length;
  expect(first.columns).toContainEqual({ id: guest.id, unread: COUNT, later: COUNT - skip });
  const reached = new Set(first.messages.map(({ id }) => id));
  for (let page = first; page.more;) {
    page = bounded(await room.host({ order: 'oldest', column: guest.id, skip: reached.size }));
    for (const { id } of page.messages) reached.add(id);
  }
  expect(reached.size).toBe(COUNT);
  expect(bounded(await room.host())).toMatchObject({ unread: COUNT, more: true });

  const visit = async (call, query) => bounded(await app.visitor().api(call, { query }));
  const { key } = await app.overlay();
  expect((await visit('GET /api/overlay/alerts', { key, after: 0 })).more).toBe(true);
  expect(await app.alerts()).toHaveLength(COUNT);
  const link = await owner.api('POST /api/admin/guests/{id}/link', { params: guest });
  expect((await visit('GET /api/guest/earnings', link)).resume).toBeDefined();
}, 180_000);

test('a pinned message follows the filter, and a late unpin leaves the next one up', async () => {
  const overlay = await app.socket({ key: (await app.overlay()).key });
  await say('green eggs');
  await say('ham');
  await pin(1);
  expect((await overlay.next('pinned_updated')).pinned).toMatchObject({ message: 'green eggs' });
  await owner.api('POST /api/filters', { body: { word: 'eggs' } });
  expect((await overlay.next('pinned_updated')).pinned).toMatchObject({ message: 'green ****' });

  await pin(2);
  await moderator.api('DELETE /api/monitor/pin', { query: { seq: 1 } });
  expect([await pinned(), (await room.host()).pinned.seq]).toEqual(['ham', 2]);
  expect((await pin(3)).status).toBe(404);
});

test.each([
  ['an unpin', () => moderator.api('DELETE /api/monitor/pin'), 200],
  ['a ban', () => room.ban({ seq: 1 }), 409],
  ['a clear', () => press('clear'), 409],
  ['End Show', () => owner.api('POST /api/shows/end').then(() => app.hostingGuest('Bo')), 404],
])('%s takes the pinned message down', async (_, act, statusOfNextPin) => {
  await say('Why?');
  await pin(1);
  expect(await pinned()).toBe('Why?');
  await act();
  expect(await pinned()).toBeUndefined();
  expect((await pin(1)).status).toBe(statusOfNextPin);
});
