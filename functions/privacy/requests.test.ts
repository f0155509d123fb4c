import { give } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();

test('a viewer asks to be erased, keeps their place by asking again, and withdraws', async () => {
  const [owner, viewer] = [await app.owner(), await app.as('viewer', { stars: 40 })];
  const ask = async (requested) =>
    (await viewer.api('PUT /api/users/me/erasure', { body: { requested } })).user;
  const { erasureRequestedAt } = await ask(true);
  await ask(true);
  expect(await owner.api('GET /api/admin/erasures')).toMatchObject({
    requests: [{ id: viewer.id, stars: 40, erasureRequestedAt }],
    requestCount: 1,
  });
  expect(await ask(false)).not.toHaveProperty('erasureRequestedAt');
  expect((await owner.api('GET /api/admin/erasures')).requestCount).toBe(0);
});

test('an admin dismisses a request once, but not an erasure that has begun', async () => {
  const [owner, viewer] = [await app.owner(), await app.as('viewer')];
  const params = { id: viewer.id };
  const ask = () => viewer.api('PUT /api/users/me/erasure', { body: { requested: true } });
  const dismiss = () => owner.api('DELETE /api/admin/users/{id}/erasure', { params });
  await ask();
  await Promise.all([dismiss(), dismiss()]);
  expect((await viewer.api('GET /api/users/me')).user).not.toHaveProperty('erasureRequestedAt');
  expect((await owner.api('GET /api/admin/erasures')).requestCount).toBe(0);
  expect((await owner.api('GET /api/admin/activity')).activity).toMatchObject([
    { summary: `Dismissed the request to erase the viewer ${viewer.id}` },
  ]);

  expect((await ask()).user).toHaveProperty('erasureRequestedAt');
  app.host.bus.pause();
  await owner.api('POST /api/admin/users/{id}/erase', { params });
  await expect(dismiss()).rejects.toThrow('already begun');
  app.host.bus.resume();
  await app.idle();
});

test("a viewer's data holds their profile, purchases, gifts and card tips, and nobody else's", async () => {
  const guest = await app.hostingGuest('Ada');
  const viewer = await app.as('viewer', { name: 'Wren', email: 'wren@example.com' });
  await give(await app.as('viewer', { stars: 5 }), guest, 5, { message: 'Not hers' });
  await app.buyStars(viewer);
  await give(viewer, guest, 7, { message: 'From the wallet' });
  const body = { guestId: guest.id, amountCents: 500, name: 'W', message: 'By card' };
  await app.pay((await viewer.api('POST /api/stars/donations', { body })).url);

  const wallet = await viewer.api('GET /api/users/me/data');
  const card = await viewer.api('GET /api/users/me/data', { query: { resume: wallet.resume } });
  expect(wallet.user).toMatchObject({ fullName: 'Wren', primaryEmailAddress: 'wren@example.com' });
  expect(wallet.transactions.map(({ message }) => message).sort()).toEqual([
    'From the wallet',
    undefined,
  ]);
  expect(card.transactions).toMatchObject([{ name: 'W', message: 'By card', amountCents: 500 }]);
  expect(card.resume).toBeUndefined();
});
