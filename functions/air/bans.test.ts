import { auditProblems, give } from '../../test/books';
import { reportOf } from '../../test/contests';
import { controlRoom } from '../../test/control-room';
import { useApp } from '../../test/use-app';
import { bansSlot } from '../store/entities/moderation';
import { overwrite, read, table } from '../store/table';

const app = useApp();
let guest, viewer, owner, moderator, room;

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  viewer = await app.as('viewer', { name: 'Zoë', stars: 1000 });
  moderator = await app.as('moderator');
  room = controlRoom(app, moderator);
});
afterEach(() => jest.restoreAllMocks());

async function giveBoth(word: string) {
  await give(viewer, guest, 1, { message: `named ${word}` });
  await app.idle();
  await give(viewer, guest, 1, { message: `anonymous ${word}`, anonymous: true });
  await app.idle();
}

test('a ban from a named gift holds all of the sender: earlier, pending, later, anonymous', async () => {
  await giveBoth('before');
  await room.monitorOn();
  await giveBoth('pending');
  await room.ban({ seq: 1 });
  await giveBoth('after');

  expect([await room.airing(), await room.pending(), await room.supporters()]).toEqual([
    [],
    [],
    [],
  ]);
  expect((await room.host()).messages).toEqual([]);
  const query = await owner.api('POST /api/admin/guests/{id}/link', { params: guest });
  expect((await app.visitor().api('GET /api/guest/earnings', { query })).messages).toEqual([]);
});

test('a ban from an anonymous gift changes nothing that bears the name, until an admin widens it', async () => {
  await giveBoth('before');
  const params = await room.ban({ seq: 2 });
  await giveBoth('after');
  expect(await room.airing()).toEqual(['Zoë: named before', 'Zoë: named after']);
  expect((await room.state()).totals.topSupporters).toEqual([{ name: 'Zoë', stars: 2 }]);

  const seen = await moderator.api('GET /api/monitor/bans');
  expect((await owner.api('GET /api/monitor/bans')).bans).toMatchObject([{ canWiden: true }]);
  await owner.api('POST /api/monitor/bans/{id}/widen', { params });
  await giveBoth('widened');
  expect([await room.airing(), await room.supporters()]).toEqual([[], []]);
  expect(await moderator.api('GET /api/monitor/bans')).toEqual(seen);
  expect(JSON.stringify(await owner.api('GET /api/monitor/bans'))).not.toContain('Zoë');

  expect((await moderator.attempt('DELETE /api/monitor/bans/{id}', { params })).status).toBe(403);
  await owner.api('DELETE /api/monitor/bans/{id}', { params });
  expect(await room.supporters()).toEqual(['Zoë']);
});

test('a ban stored without its kind goes on barring later named gifts', async () => {
  await giveBoth('before');
  await room.ban({ seq: 2 });
  const { bans } = await read(bansSlot());
  await overwrite(bansSlot(), { bans: bans.map(({ holds, ...ban }) => ban), mark: '' });
  await giveBoth('after');
  expect(await room.airing()).toEqual(['Zoë: named before']);
});

/** Runs `meanwhile` after the fold has screened its next batch, and before that batch commits. */
function beforeNextFold(meanwhile: () => Promise<unknown>) {
  const send = table().send.bind(table());
  const spy = jest.spyOn(table(), 'send').mockImplementation(async (command) => {
    if (JSON.stringify(command.input.TransactItems ?? '').includes('SET fold = :fold REMOVE')) {
      spy.mockImplementation(send);
      await meanwhile();
    }
    return send(command);
  });
}

test.each(['airs', 'waits', 'is approved'])(
  'a ban catches a gift that the fold has already screened, which %s',
  async (fate) => {
    await give(viewer, guest, 1, { message: 'first' });
    await app.idle();
    const racing = () => give(viewer, guest, 1, { message: 'racing' });
    if (fate !== 'airs') await room.monitorOn();
    if (fate === 'is approved') await racing();
    const [waiting] = await room.pending();

    const banning = jest.fn(() => room.ban({ seq: 1 }));
    beforeNextFold(banning);
    await (waiting ? room.approve(waiting) : racing());
    expect([await room.airing(), await room.pending()]).toEqual([[], []]);
    expect(banning).toHaveBeenCalledTimes(1);
  },
);

test('a ban from a pending gift holds though another moderator approved it first', async () => {
  await room.monitorOn();
  await give(viewer, guest, 1, { message: 'Hello' });
  const [waiting] = await room.pending();
  await room.approve(waiting);
  await app.idle();
  expect(await room.ban({ pendingId: waiting.id })).toMatchObject({ name: 'Zoë' });
  expect(await room.airing()).toEqual([]);
});

test('whoever comes next moves up when leaders are banned or refunded, and back at a lift', async () => {
  const tips = [];
  for (let place = 1; place <= 22; place++) {
    tips.push(await app.tip(guest.id, { name: `Fan ${place}`, amountCents: 3000 - 100 * place }));
  }
  const fans = (...places: number[]) => places.map((place) => `Fan ${place}`);
  const bans = [];
  for (let seq = 1; seq <= 10; seq++) bans.push(await room.ban({ seq }));
  expect(await room.supporters()).toEqual(fans(11, 12, 13, 14, 15));

  for (const { orderId } of tips.slice(10, 17)) await app.host.stripe.refund(orderId);
  expect(await room.supporters()).toEqual(fans(18, 19, 20, 21, 22));

  await moderator.api('DELETE /api/monitor/bans/{id}', { params: bans[2] });
  expect(await room.supporters()).toEqual(fans(3, 18, 19, 20, 21));
  expect(await auditProblems(app)).toEqual([]);
});

test("a ban of someone who typed a supporter's name leaves that supporter listed", async () => {
  for (const amountCents of [2000, 100]) await app.tip(guest.id, { name: 'Zoë', amountCents });
  const query = { key: (await app.overlay()).key };
  const lists = async () => {
    const onAir = await room.supporters();
    const { supporters } = await app.visitor().api('GET /api/overlay/credits', { query });
    const { topSupporters } = await reportOf(app, (await room.state()).show);
    return [onAir, ...[supporters, topSupporters].map((list) => list.map(({ name }) => name))];
  };
  await room.ban({ seq: 2 });
  expect(await lists()).toEqual([['Zoë'], ['Zoë'], ['Zoë']]);
  await room.ban({ seq: 1 });
  expect(await lists()).toEqual([[], [], []]);
});
