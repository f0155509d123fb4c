import { limits } from '#shared/limits';
import { useApp } from '../../test/use-app';

const app = useApp();
const box = { x: 0.1, y: 0.2, width: 0.3, height: 0.4 };
const other = { ...box, x: 0.5 };
const image = 'data:image/jpeg;base64,/9j/4AAQ';
let owner, key;

const add = (body, more) => owner.attempt('POST /api/admin/overlay/scenes', { body, ...more });
const change = (id, body) =>
  owner.attempt('PATCH /api/admin/overlay/scenes/{id}', { params: { id }, body });
const remove = (id) => owner.attempt('DELETE /api/admin/overlay/scenes/{id}', { params: { id } });
const list = (query) => owner.api('GET /api/admin/overlay/scenes', { query });
const state = (scene) => app.visitor().api('GET /api/overlay/state', { query: { key, scene } });
const saveLayout = (boxes) => owner.api('PUT /api/admin/overlay/layout', { body: { boxes } });

beforeEach(async () => {
  owner = await app.owner();
  ({ key } = await app.overlay());
});

test('an address finds its scene by name or id, and otherwise gets the default one', async () => {
  const { scene } = (await add({ name: 'Tête à tête', preset: 'one-on-one' })).body;
  expect(scene).toMatchObject({ id: 'tete-a-tete', seats: ['next', 'next'] });
  expect((await state(' TÊTE À TÊTE ')).scene).toEqual(scene);

  await change(scene.id, { name: 'Interview' });
  expect((await state(scene.id)).scene.name).toBe('Interview');
  expect((await add({ name: 'Tête à tête' })).body.scene.id).toBe('tete-a-tete-2');

  expect((await remove(scene.id)).status).toBe(200);
  expect((await remove(scene.id)).status).toBe(200);
  for (const name of [undefined, scene.id, '__proto__', 'x'.repeat(500)])
    expect((await state(name)).scene.id).toBe('default');
});

test('a repeated call adds one scene, and the limit holds when admins add at once', async () => {
  const twice = () => add({ name: 'Panel' }, { idempotencyKey: 'panel' });
  expect((await twice()).body).toEqual((await twice()).body);
  expect((await add({ name: 'PANEL' })).body.code).toBe('name_taken');

  for (let count = 3; count < limits.scenes; count++) await add({ name: `Scene ${count}` });
  const replies = await Promise.all(['一', '二', '三'].map((name) => add({ name })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect((await list()).scenes).toHaveLength(limits.scenes);
});

test('two admins change one scene at once, and sources hear of it', async () => {
  await add({ name: 'panel', preset: 'grid', cameras: 3 });
  await app.idle();
  const socket = await app.socket({ key });
  await Promise.all([
    change('panel', {
      layouts: { landscape: { qr: box } },
      parts: { goal: false },
      seats: { 1: 'empty' },
    }),
    change('panel', {
      layouts: { landscape: { 'seat:2': other } },
      parts: { logo: false },
      seats: { 3: 'guest:a' },
    }),
  ]);
  await socket.next('overlay_updated');
  await change('panel', { seats: { 2: 'guest:a' } });

  const { scene } = await state('panel');
  expect(scene.layouts).toEqual({ landscape: { qr: box, 'seat:2': other }, portrait: {} });
  expect(scene.parts).toEqual(['qr', 'round', 'poll', 'pinned', 'combos', 'alert']);
  expect(scene.seats).toEqual(['empty', 'guest:a', 'next']);
  expect((await add({ name: 'Copy', copyOf: 'panel' })).body.scene).toEqual({
    ...scene,
    id: 'copy',
    name: 'Copy',
  });
});

test('a guest with no seat stays on the show', async () => {
  const guest = await app.hostingGuest('Maya');
  await change('default', { seatCount: 0 });
  expect(await state()).toMatchObject({ scene: { seats: [] }, guests: [{ id: guest.id }] });
});

test("the layout's own route and the editor share the default scene", async () => {
  const boxes = { qr: box, 'guest:maya': box };
  await saveLayout(boxes);
  expect((await state()).scene.layouts).toEqual({ landscape: boxes, portrait: boxes });

  await change('default', { layouts: { landscape: { qr: other, 'seat:1': other } } });
  const { layout, scene } = await state();
  expect(layout.boxes).toEqual({ ...boxes, qr: other });
  expect(scene.layouts).toEqual({
    landscape: { ...layout.boxes, 'seat:1': other },
    portrait: boxes,
  });

  await saveLayout({ goal: box });
  expect((await state()).scene.layouts.landscape).toEqual({ goal: box, 'seat:1': other });
});

test('a full layout makes room by forgetting a place by guest', async () => {
  const names = Array.from({ length: limits.layoutBoxes }, (_, index) => `guest:${index}`);
  await saveLayout(Object.fromEntries(names.map((name) => [name, box])));
  await change('default', { layouts: { landscape: { qr: other } } });
  const { boxes } = (await state()).layout;
  expect([boxes.qr, Object.keys(boxes).length]).toEqual([other, limits.layoutBoxes]);
});

test('a change that makes no sense is refused with its cause', async () => {
  await add({ name: 'panel', preset: 'grid' });
  const refusals = [
    ['panel', { seatCount: 13 }, 'from 0 to 12'],
    ['panel', { seatCount: null }, '1 to 12 seats'],
    ['panel', { seats: { 1: 'guest:a', 2: 'guest:a' } }, 'only one seat'],
    ['panel', { parts: { credits: true } }, 'no place for credits'],
    ['panel', { layouts: { portrait: { 'guest:a': box } } }, 'belong to seats'],
    ['panel', { name: 'default' }, 'already goes by'],
    ['default', { name: 'Main' }, 'keeps its name'],
    ['gone', {}, 'not found'],
  ];
  for (const [id, body, cause] of refusals)
    expect((await change(id, body)).body.error).toContain(cause);
  expect((await remove('default')).status).toBe(400);
});

test('a still reaches admins only, and goes with its scene', async () => {
  const save = (id, still) =>
    owner.attempt('PUT /api/admin/overlay/scenes/{id}/stills/{shape}', {
      params: { id, shape: 'portrait' },
      body: { image: still },
    });
  await add({ name: 'panel' });
  await save('panel', image);
  expect((await list({ stillsOf: 'panel' })).stills).toEqual({ portrait: image });
  expect(JSON.stringify(await state('panel'))).not.toContain(image);
  expect((await save('panel', 'data:image/svg+xml,<svg/>')).status).toBe(400);

  await remove('panel');
  expect((await save('panel', image)).status).toBe(404);
  await add({ name: 'panel' });
  expect((await list({ stillsOf: 'panel' })).stills).toEqual({});
});
