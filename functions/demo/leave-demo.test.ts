import { useApp } from '../../test/use-app';
import { markAsDemo } from '../store/entities/settings';

const app = useApp();
const LEAVE = 'POST /api/admin/set-up/leave-demo';
let owner, aster;

const setUp = async () => (await owner.api('GET /api/admin/set-up')).setUp;
const guestNames = async () => (await owner.api('GET /api/guests')).guests.map(({ name }) => name);
const shows = async () => (await owner.api('GET /api/admin/shows')).shows;

// All that a demo of any release holds: the mark, and these names.
beforeEach(async () => {
  owner = await app.owner();
  await markAsDemo();
  await owner.api('PUT /api/organizations/current', { body: { name: 'Demo Show' } });
  aster = await app.hostingGuest('Aster (demo)');
  await owner.api('POST /api/guests', { body: { name: 'Dahlia (demo)' } });
});

test("the demo's name and guests tick no step", async () => {
  expect(await setUp()).toMatchObject({ demo: true, named: false, hasGuest: false });
});

test('leaving, even twice at once, deletes guests who have gifts and keeps the books whole', async () => {
  const viewer = await app.as('viewer', { stars: 100 });
  await viewer.api('POST /api/stars/send', { body: { guestId: aster.id, stars: 40 } });
  await app.tip(aster.id, { amountCents: 500 });
  await app.idle();

  await Promise.all([1, 2].map(() => owner.api(LEAVE, { body: { name: 'Friday Panel' } })));
  await app.idle();

  expect(await owner.api('GET /api/public/show')).toMatchObject({
    organization: { name: 'Friday Panel', demo: false },
    guests: [],
    paymentMode: 'test',
  });
  expect(await guestNames()).toEqual([]);
  expect(await shows()).toMatchObject([{ endedAt: expect.any(String) }]);
  expect((await owner.api('GET /api/admin/payouts')).due).toEqual([]);
  expect((await viewer.api('GET /api/users/me')).user.stars).toBe(60);
  expect((await owner.api('GET /api/admin/audit')).problems).toEqual([]);
});

test("the producer's own guests stay on air, and a later call changes nothing", async () => {
  await owner.api('PUT /api/guests/{id}', { params: aster, body: { name: 'Ada' } });
  await app.hostingGuest('Birch (demo)');
  await owner.api(LEAVE, { body: {} });
  expect((await owner.api('GET /api/public/show')).guests).toMatchObject([{ name: 'Ada' }]);
  expect(await shows()).toMatchObject([{ endedAt: null }]);
  expect(await setUp()).toMatchObject({ demo: false, named: false, hasGuest: true });

  await app.hostingGuest('Tape (demo)');
  const { organization } = await owner.api(LEAVE, { body: { name: 'Other' } });
  expect([organization.name, await guestNames()]).toEqual(['Our Show', ['Ada', 'Tape (demo)']]);
});
