import { give, guestNow, ledgerOf, statusCounts } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, viewer, owner, moderator;
const monitor = (enabled) =>
  owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled } });
const pending = async () => (
  await app.idle(),
  (await moderator.api('GET /api/monitor/pending')).pendingEmits
);
const onAir = async () => (await app.alerts()).map(({ name, message }) => `${name}: ${message}`);

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  [viewer, moderator] = [
    await app.as('viewer', { name: 'Zoë', stars: 1000 }),
    await app.as('moderator', { name: 'Mo' }),
  ];
  await owner.api('POST /api/filters', { body: { word: 'spam' } });
});

test('filter words are masked on air, and the ledger keeps the original', async () => {
  await app.tip(guest.id, { name: 'Spam King', message: 'sp\u200Bam, not spammer' });
  expect(await onAir()).toEqual(['**** King: ****, not spammer']);
  expect((await ledgerOf(app))[0].metadata.message).toBe('sp\u200Bam, not spammer');
});

test('monitor mode holds text and new names, not stars, and turning it off approves nothing', async () => {
  await monitor(true);
  await app.host.stream.pause();
  await give(viewer, guest, 1, { message: 'no spam' });
  await give(viewer, guest, 2);
  await app.tip(guest.id, { name: 'Bob', amountCents: 100 });
  await app.tip(guest.id, { anonymous: true, amountCents: 100 });
  await monitor(false);
  app.host.stream.resume();

  expect(await pending()).toMatchObject([
    { message: 'no spam', messageMatches: [{ start: 3, end: 7 }] },
    { name: 'Zoë', message: '' },
    { name: 'Bob' },
  ]);
  expect(await onAir()).toEqual(['Anonymous: ']);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(153);

  const ids = (await pending()).map(({ id }) => id);
  expect(
    await moderator.api('POST /api/monitor/approve-all', { body: { ids: [...ids, 'gone'] } }),
  ).toEqual({ approved: 3 });
  expect((await onAir()).slice(1)).toEqual(['Zoë: no ****', 'Zoë: ', 'Bob: ']);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(153);
});

test('a tip is held if monitor mode was on when it was started, or when it was paid', async () => {
  const body = { guestId: guest.id, amountCents: 100, name: 'Bob' };
  for (const onAtPayment of [true, false]) {
    const { url } = await app.visitor().api('POST /api/public/donations', { body });
    await monitor(onAtPayment);
    await app.pay(url);
  }
  expect([(await pending()).length, await onAir()]).toEqual([2, []]);
});

test('when two moderators decide at once, one wins and the other is told', async () => {
  await monitor(true);
  await give(viewer, guest, 1, { message: 'Hello' });
  const [params] = await pending();
  const outcomes = await Promise.all([
    moderator.attempt('POST /api/monitor/approve/{id}', { params }),
    owner.attempt('POST /api/monitor/reject/{id}', { params }),
  ]);

  expect(statusCounts(outcomes)).toEqual({ 200: 1, 409: 1 });
  const approved = outcomes[0].status === 200;
  expect(outcomes[approved ? 1 : 0].body.error).toBe(
    approved
      ? 'Mo has already approved this message.'
      : 'Test Owner has already rejected this message.',
  );
  expect(await app.alerts()).toHaveLength(approved ? 1 : 0);
});

test('pending, rejected, dropped and masked text reaches no overlay, viewer or guest', async () => {
  const { key } = await app.overlay();
  const link = await owner.api('POST /api/admin/guests/{id}/link', { params: guest });
  const bystander = await app.as('viewer');
  const sockets = [await app.socket({ key }), await bystander.socket()];
  await monitor(true);
  for (const word of ['waiting', 'rejected', 'dropped'])
    await app.tip(guest.id, { name: `secret ${word}`, message: `secret ${word}` });
  await app.tip(guest.id, { name: 'Spam', message: 'Aired spam' });
  const [, rejected, dropped, masked] = await pending();
  await moderator.api('POST /api/monitor/reject/{id}', { params: rejected });
  await moderator.api('POST /api/monitor/approve/{id}', {
    params: dropped,
    body: { withoutText: true },
  });
  await moderator.api('POST /api/monitor/approve/{id}', { params: masked });

  expect(await onAir()).toEqual(['A viewer: ', '****: Aired ****']);
  await Promise.all(sockets.map((socket) => socket.flush()));
  const earnings = await app.visitor().api('GET /api/guest/earnings', { query: link });
  const reads = [
    'GET /api/public/show',
    'GET /api/overlay/state',
    'GET /api/guests',
    'GET /api/guest-history/{id}/history',
  ];
  const payloads = [
    earnings,
    sockets.map(({ events }) => events),
    await Promise.all(reads.map((call) => bystander.api(call, { params: guest }))),
  ];
  expect(JSON.stringify(payloads)).not.toMatch(/secret|spam/i);
  expect(earnings).toMatchObject({ earnedStars: 2000, messages: [{ message: 'Aired ****' }] });
});

test('a ban withdraws what a sender has on air and waiting, and lasts until it is lifted', async () => {
  await give(viewer, guest, 1, { message: 'first' });
  await monitor(true);
  await give(viewer, guest, 2, { message: 'second' });
  await app.idle();
  const { ban } = await moderator.api('POST /api/monitor/bans', { body: { seq: 1 } });
  await give(viewer, guest, 4);

  expect([await pending(), await onAir()]).toEqual([[], ['Zoë: first']]);
  expect(await viewer.api('GET /api/overlay/state')).toMatchObject({
    controls: { droppedSeqs: [1] },
    totals: { showStars: 7, topSupporters: [] },
  });
  expect((await moderator.api('GET /api/monitor/messages')).messages).toEqual([]);
  expect((await moderator.attempt('POST /api/monitor/replay', { body: { seq: 1 } })).status).toBe(
    409,
  );

  await moderator.api('DELETE /api/monitor/bans/{id}', { params: ban });
  await monitor(false);
  await give(viewer, guest, 8);
  expect(await onAir()).toEqual(['Zoë: first', 'Zoë: ']);
});

test("a card tipper's ban follows their device, and does not unmask them", async () => {
  const phone = app.visitor();
  const tip = async (name, anonymous) =>
    app.pay(
      (
        await phone.api('POST /api/public/donations', {
          body: { guestId: guest.id, amountCents: 100, name, anonymous },
        })
      ).url,
    );
  await tip('Bob', true);
  expect((await moderator.api('POST /api/monitor/bans', { body: { seq: 1 } })).ban.name).toBe(
    'Anonymous',
  );
  await tip('Bob again', true);
  await tip('Bob', false);
  await app.tip(guest.id, { name: 'Eve' });
  expect(await onAir()).toEqual(['Anonymous: ', 'Bob: ', 'Eve: ']);
});

test('banning from an anonymous gift does not tie it to the named ones', async () => {
  await give(viewer, guest, 1);
  await give(viewer, guest, 1, { anonymous: true });
  await app.idle();
  await moderator.api('POST /api/monitor/bans', { body: { seq: 2 } });
  expect(await moderator.api('GET /api/overlay/state')).toMatchObject({
    controls: { droppedSeqs: [2] },
    totals: { topSupporters: [{ name: 'Zoë' }] },
  });

  await moderator.api('POST /api/monitor/bans', { body: { seq: 1 } });
  const { bans } = await moderator.api('GET /api/monitor/bans');
  expect(bans.map(({ name }) => name)).toEqual(['Zoë', 'Anonymous']);
});

test('a word added later is masked in the feed and in queues too', async () => {
  const overlay = await app.socket({ key: (await app.overlay()).key });
  await give(viewer, guest, 1, { message: 'green eggs' });
  await app.idle();
  await owner.api('POST /api/filters', { body: { word: 'eggs' } });
  expect(await onAir()).toEqual(['Zoë: green ****']);
  expect((await overlay.next('alerts_masked')).alerts).toMatchObject([
    { seq: 1, message: 'green ****' },
  ]);
});

test('replays, test alerts and rehearsals touch no ledger, total, report or kept message', async () => {
  await give(viewer, guest, 5, { message: 'Hello' });
  const books = async () => {
    const transactions = await ledgerOf(app);
    const [show] = (await owner.api('GET /api/admin/shows')).shows;
    const { version, ...totals } = (await owner.api('GET /api/overlay/state')).totals;
    return [
      transactions,
      totals,
      await owner.api('GET /api/admin/shows/{id}/report', { params: show }),
      await owner.api('GET /api/monitor/messages'),
    ];
  };
  const before = await books();
  await moderator.api('POST /api/monitor/replay', { body: { seq: 1 } });
  await moderator.api('POST /api/monitor/test-alert');
  await moderator.api('POST /api/monitor/rehearsal', { body: { gifts: 1000 } });

  const alerts = await app.alerts();
  expect(alerts.slice(0, 3).map(({ kind }) => kind)).toEqual(['gift', 'replay', 'test']);
  expect([alerts.length, alerts.at(-1).seq, new Set(alerts.map(({ id }) => id)).size]).toEqual([
    1003, 1003, 1003,
  ]);
  expect(await books()).toEqual(before);
});

test('the host marks messages as read, and a guest pages through theirs until the link is revoked', async () => {
  for (let count = 1; count <= 55; count++)
    await give(viewer, guest, 1, { message: `Number ${count}` });
  await app.idle();
  const [first] = (await moderator.api('GET /api/monitor/messages')).messages;
  await moderator.api('PUT /api/monitor/messages/{id}', { params: first, body: { read: true } });
  const { messages } = await moderator.api('GET /api/monitor/messages');
  expect(messages.filter(({ read }) => read).map(({ message }) => message)).toEqual(['Number 1']);

  const { key } = await owner.api('POST /api/admin/guests/{id}/link', { params: guest });
  const earnings = (resume) =>
    app.visitor().attempt('GET /api/guest/earnings', { query: { key, resume } });
  const { body: newest } = await earnings();
  const { body: oldest } = await earnings(newest.resume);
  expect([...newest.messages, ...oldest.messages].map(({ id }) => id)).toEqual(
    messages.map(({ id }) => id).reverse(),
  );
  expect(oldest.resume).toBeUndefined();

  await owner.api('DELETE /api/admin/guests/{id}/link', { params: guest });
  expect((await earnings()).status).toBe(401);
});
