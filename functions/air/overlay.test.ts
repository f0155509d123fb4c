import { limits } from '#shared/limits';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner, query;
const testAlert = async () => (await owner.api('POST /api/monitor/test-alert'), app.idle());
const open = (source) =>
  app.visitor().attempt('POST /api/overlay/sources/{source}', { params: { source }, query });

beforeEach(async () => {
  owner = await app.owner();
  query = { key: (await app.overlay()).key };
});

test('a new source starts at the present, and a known one where it left off', async () => {
  await testAlert();
  expect((await open('Main')).body.progress.cursor).toBe(1);
  await testAlert();
  await testAlert();
  const body = { cursor: 1, played: [[3, 3]], onAirSeq: 2, waiting: 0 };
  await app
    .visitor()
    .api('PUT /api/overlay/sources/{source}', { params: { source: 'main' }, query, body });

  expect((await open(' MAIN ')).body.progress).toEqual(body);
  expect((await open('second')).body.progress.cursor).toBe(3);
  expect((await owner.api('GET /api/monitor/air')).sources[0]).toMatchObject({
    name: 'main',
    connected: true,
    onAir: { seq: 2 },
  });
});

test('the number of sources is bounded', async () => {
  for (let count = 0; count < limits.overlaySources; count++) await open(`source ${count}`);
  expect((await open('one more')).body.error).toBe('At most 20 overlay sources can run at once.');
});

test('the feed without a cursor, or with one from the future, gives the present', async () => {
  await testAlert();
  for (const after of [undefined, 1, 99]) {
    expect(
      await app.visitor().api('GET /api/overlay/alerts', { query: { ...query, after } }),
    ).toEqual({ alerts: [], cursor: 1, more: false });
  }
});

test('replacing the key cuts off the old one, open sockets too', async () => {
  const socket = await app.socket(query);
  const { key } = await owner.api('POST /api/admin/overlay/key');
  await socket.closed;

  expect((await open('main')).status).toBe(401);
  await expect(app.socket(query)).rejects.toThrow('401');
  expect((await app.overlay()).key).toBe(key);
});

test('the control key pauses, skips, mutes and tests until it is revoked', async () => {
  const socket = await app.socket(query);
  const control = await owner.api('POST /api/admin/control-key');
  const press = (action) =>
    app.visitor().attempt('POST /api/control/{action}', { params: { action }, query: control });
  for (const action of ['pause', 'skip', 'toggle-mute']) await press(action);

  expect((await press('test')).body).toEqual({ paused: true, muted: true });
  expect((await socket.next('alerts')).alerts).toMatchObject([{ kind: 'test', guestId: null }]);
  expect(socket.events.findLast(({ controls }) => controls).controls).toMatchObject({
    version: 3,
    skips: 1,
  });
  expect((await press('clear')).status).toBe(400);
  expect(
    (await owner.api('POST /api/monitor/air/{action}', { params: { action: 'clear' } })).controls
      .clearedThroughSeq,
  ).toBe(1);

  await owner.api('DELETE /api/admin/control-key');
  expect((await press('resume')).status).toBe(401);
});

test('a saved layout and design reach the overlay over its socket', async () => {
  const socket = await app.socket(query);
  const layout = { boxes: { qr: { x: 0.1, y: 0.2, width: 0.3, height: 0.4 } } };
  await owner.api('PUT /api/admin/overlay/layout', { body: layout });
  expect((await socket.next('overlay_updated')).layout).toEqual(layout);

  await owner.api('PUT /api/admin/overlay/design', { body: { showTopSupporters: true } });
  expect((await socket.next('overlay_updated')).design).toMatchObject({
    showTopSupporters: true,
    showQrCode: true,
  });
  const outside = { boxes: { qr: { ...layout.boxes.qr, x: 2 } } };
  expect((await owner.attempt('PUT /api/admin/overlay/layout', { body: outside })).body.error).toBe(
    'boxes.qr.x is over its limit of 1.',
  );
});
