import { auditProblems, balanceOf, give } from '../../test/books';
import { reportOf, startRound } from '../../test/contests';
import { controlRoom } from '../../test/control-room';
import { amounts, bucketFiles, erase, placesWith } from '../../test/erasure';
import { Receiver } from '../../test/receiver';
import { earningsOf, publicShow } from '../../test/shows';
import { useApp } from '../../test/use-app';

const app = useApp();
const HERS = /quill|wren|saffron/i;
let owner, room, guest, viewer;

beforeEach(async () => {
  owner = await app.owner();
  room = controlRoom(app, owner);
  guest = await app.hostingGuest('Ada');
  viewer = await app.as('viewer', { name: 'Wren Quill', email: 'wren@example.com' });
});

const speechFiles = async () =>
  [...(await bucketFiles(app)).keys()].filter((path) => path.includes('/speech/'));

async function speak(seq) {
  await app.idle();
  const query = { key: (await app.overlay()).key };
  await app.visitor().attempt('GET /api/overlay/alerts/{seq}/speech', { params: { seq }, query });
}

async function tipFrom(phone, fields, email?) {
  const body = { guestId: guest.id, amountCents: 500, ...fields };
  const { orderId } = await phone.api('POST /api/public/donations', { body });
  await app.host.stripe.pay(orderId, { email });
  await app.idle();
  return orderId;
}

test("a viewer's words are nowhere afterwards, and every amount and other person stays", async () => {
  const receiver = await Receiver.start();
  await owner.api('POST /api/admin/webhooks', { body: { url: receiver.url } });
  await owner.api('PUT /api/admin/sounds', { body: { speech: { enabled: true, minStars: 1 } } });
  const other = await app.as('viewer', { name: 'Bystander', stars: 100 });
  const params = { id: viewer.id };
  await app.hostingGuest('Ben');
  await startRound(app, (await publicShow(app)).guests);

  const bought = await app.buyStars(viewer);
  await owner.api('POST /api/admin/users/{id}/adjust-stars', {
    params,
    body: { amount: 500, reason: 'Wren won the raffle' },
  });
  await give(viewer, guest, 50, { message: 'Saffron skies' });
  await speak(1);
  await owner.api('PUT /api/monitor/pin', { body: { seq: 1 } });
  await owner.api('POST /api/monitor/replay', { body: { seq: 1 } });
  await give(other, guest, 20, { message: 'Still here' });
  await give(viewer, guest, 10, { message: 'Secret saffron', anonymous: true });
  await viewer.api('POST /api/stars/send', {
    body: { recipient: 'panel', stars: 10, message: 'Saffron for all' },
  });
  const body = { guestId: guest.id, amountCents: 500, name: 'Quillon', message: 'Saffron by card' };
  const tip = await viewer.api('POST /api/stars/donations', { body });
  await app.pay(tip.url);
  await viewer.api('POST /api/stars/donations', { body });
  await viewer.api('PUT /api/users/me/name', { body: { name: 'Quillfeather' } });
  await room.monitorOn();
  for (const message of ['Approved saffron', 'Rejected saffron', 'Pending saffron'])
    await give(viewer, guest, 5, { message });
  const [approved, rejected] = await room.pending();
  await room.approve(approved);
  await owner.api('POST /api/monitor/reject/{id}', { params: rejected, body: {} });

  await owner.api('PUT /api/admin/users/{id}/role', { params, body: { role: 'moderator' } });
  await viewer.api('POST /api/filters', { body: { word: 'turnip' } });
  await owner.api('PUT /api/admin/users/{id}/role', { params, body: { role: 'viewer' } });
  const ban = await room.ban({ seq: 1 });
  await owner.api('DELETE /api/monitor/bans/{id}', { params: ban });
  await room.ban({ seq: 1 });
  await give(viewer, guest, 5, { message: 'Banned saffron' });
  await owner.api('POST /api/admin/orders/{id}/refund', {
    params: { id: bought.orderId },
    body: { amountCents: 100 },
  });
  await owner.api('POST /api/stars/admin/transactions/export', { body: { search: 'Quill' } });
  await owner.api('POST /api/admin/books/jobs', { body: { kind: 'journal' } });
  await viewer.api('PUT /api/users/me/erasure', { body: { requested: true } });

  const [before, balance] = [await amounts(app), await balanceOf(viewer)];
  await receiver.stop();
  expect((await placesWith(app, HERS)).length).toBeGreaterThan(20);
  expect(await speechFiles()).not.toEqual([]);

  expect(await erase(app, 'users', viewer.id)).toMatchObject({ kind: 'erasure', status: 'done' });
  expect(await placesWith(app, HERS)).toEqual([]);
  expect(await speechFiles()).toEqual([]);
  expect([await amounts(app), await balanceOf(viewer)]).toEqual([before, balance]);
  expect(await auditProblems(app)).toEqual([]);
  expect(await room.supporters()).toEqual(['Bystander']);
  expect((await earningsOf(app, guest)).messages).toMatchObject([{ message: 'Still here' }]);
  expect(await owner.api('GET /api/admin/erasures')).toEqual({
    requests: [],
    requestCount: 0,
    running: [],
  });

  await app.host.stripe.refund(tip.orderId);
  await app.host.stripe.dispute(bought.orderId, 'lost');
  await app.host.stripe.resend(tip.orderId);
  await app.sweep();
  const { user } = await app
    .visitor({ token: app.host.clerk.token(viewer.id) })
    .api('GET /api/users/me');
  expect(user).toMatchObject({ fullName: null, primaryEmailAddress: null });
  expect(await placesWith(app, HERS)).toEqual([]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a gift that is not yet folded, and a checkout that is paid later, air without her words', async () => {
  await app.buyStars(viewer);
  const body = { guestId: guest.id, amountCents: 500, name: 'Quillon', message: 'Saffron by card' };
  const open = await viewer.api('POST /api/stars/donations', { body });
  await app.host.stream.pause();
  await give(viewer, guest, 5, { message: 'Saffron skies' });
  await erase(app, 'users', viewer.id);
  app.host.stream.resume();
  await app.pay(open.url);

  expect(await room.airing()).toEqual(['Erased viewer: ', 'Erased viewer: ']);
  expect(await placesWith(app, HERS)).toEqual([]);
  expect([await room.supporters(), await auditProblems(app)]).toEqual([[], []]);
});

test('an overlay that has her alert queued is sent it again without the words', async () => {
  await app.buyStars(viewer);
  await give(viewer, guest, 5, { message: 'Saffron skies' });
  await app.idle();
  const overlay = await app.socket(await app.overlay());
  await erase(app, 'users', viewer.id);
  expect((await overlay.next('alerts_masked')).alerts).toMatchObject([
    { seq: 1, name: 'Erased viewer', message: '' },
  ]);
});

test('a tipper is found by their email, and erased without their namesake or their housemate', async () => {
  const [phone, otherPhone] = [app.visitor(), app.visitor()];
  const hers = { name: 'Sam', message: 'Saffron skies' };
  const first = await tipFrom(phone, hers, 'sam@example.com');
  const second = await tipFrom(phone, { ...hers, name: 'SAM' }, 'sam@example.com');
  await tipFrom(phone, { name: 'Housemate', message: 'Same phone', amountCents: 200 });
  await tipFrom(otherPhone, { name: 'Sam', message: 'Another Sam', amountCents: 300 });
  const find = async () =>
    (await owner.api('POST /api/admin/orders/search', { body: { email: ' Sam@Example.com ' } }))
      .orders;
  expect((await find()).map(({ id }) => id).sort()).toEqual([first, second].sort());

  await erase(app, 'orders', first);
  expect(await placesWith(app, /saffron/i)).toEqual([]);
  expect(await find()).toMatchObject([
    { erased: true, message: '' },
    { erased: true, message: '' },
  ]);
  expect((await room.airing()).slice(2)).toEqual(['Housemate: Same phone', 'Sam: Another Sam']);
  const { totals, show } = await room.state();
  expect(totals.topSupporters).toEqual([
    { name: 'Sam', stars: 300 },
    { name: 'Housemate', stars: 200 },
  ]);
  await app.host.stripe.refund(second);
  expect((await reportOf(app, show)).topSupporters).toContainEqual({
    name: 'Erased viewer',
    stars: 500,
  });
  expect(await auditProblems(app)).toEqual([]);
});

test("an outside tipper's tips are all erased, and a bot's repeat brings nothing back", async () => {
  const { key } = await owner.api('PUT /api/admin/outside-tips/key', { body: { enabled: true } });
  const send = (externalId) =>
    app.visitor().attempt('POST /api/outside-tips', {
      query: { key },
      body: {
        guestId: guest.id,
        stars: 5,
        source: 'Bits',
        name: 'Quillon',
        message: 'Saffron',
        externalId,
      },
    });
  const { body } = await send('one');
  await send('two');
  await app.idle();
  await erase(app, 'outside-tips', body.transaction.id);
  await send('one');
  expect(await placesWith(app, /quillon|saffron/i)).toEqual([]);
  expect([(await publicShow(app)).show.stars, await auditProblems(app)]).toEqual([10, []]);
});

test('staff, a purchase and an unknown id are refused with the reason', async () => {
  const { orderId } = await app.buyStars(viewer);
  await expect(erase(app, 'users', owner.id)).rejects.toThrow('Make them a viewer first');
  await expect(erase(app, 'orders', orderId)).rejects.toThrow('Erase that viewer');
  await expect(erase(app, 'users', 'user_unknown')).rejects.toThrow('404');
});
