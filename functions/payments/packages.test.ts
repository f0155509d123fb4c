import { useApp } from '../../test/use-app';

const app = useApp();
const offer = { name: 'Matinee', stars: 500, priceCents: 549 };
const HOUR_MS = 3_600_000;

test("every change to the packages reaches a viewer's socket", async () => {
  const owner = await app.owner();
  const socket = await (await app.as('viewer')).socket();
  const { id } = (await owner.api('POST /api/stars/packages', { body: offer })).package;
  await owner.api('PUT /api/stars/packages/{id}', { params: { id }, body: { stars: 400 } });
  await owner.api('PUT /api/admin/packages/order', { body: { ids: [id] } });
  await owner.api('DELETE /api/stars/packages/{id}', { params: { id } });

  await app.idle();
  await socket.flush();
  expect(socket.events.filter(({ type }) => type === 'packages_updated')).toHaveLength(4);
});

test('the list says how long until an offer next starts or ends', async () => {
  const owner = await app.owner();
  const inHours = (hours) => new Date(Date.now() + hours * HOUR_MS).toISOString();
  const add = (window) => owner.api('POST /api/stars/packages', { body: { ...offer, ...window } });
  const changesInMs = async () => (await app.visitor().api('GET /api/stars/packages')).changesInMs;

  await add({ startsAt: inHours(-9), endsAt: inHours(-8) });
  expect(await changesInMs()).toBeNull();
  await add({ startsAt: inHours(-1), endsAt: inHours(5) });
  expect(Math.round((await changesInMs()) / HOUR_MS)).toBe(5);
  await add({ startsAt: inHours(2), endsAt: inHours(7) });
  expect(Math.round((await changesInMs()) / HOUR_MS)).toBe(2);
});
