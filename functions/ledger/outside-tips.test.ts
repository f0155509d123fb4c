import { auditProblems, guestNow, ledgerOf, times } from '../../test/books';
import { controlRoom } from '../../test/control-room';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner, guest;

beforeEach(async () => {
  owner = await app.owner();
  guest = await app.hostingGuest('Ada');
});

const tipOf = (more) => ({
  guestId: guest.id,
  stars: 500,
  source: 'Super Chat',
  name: 'Zoë',
  ...more,
});
const add = (more, options) =>
  owner.api('POST /api/admin/outside-tips', { body: tipOf(more), ...options });
const voidTip = ({ transaction: { id } }) =>
  owner.api('POST /api/admin/outside-tips/{id}/void', { params: { id } });
const setKey = async (enabled) =>
  (await owner.api('PUT /api/admin/outside-tips/key', { body: { enabled } })).key;
const fromBot = (key, more) =>
  app.visitor().attempt('POST /api/outside-tips', { query: { key }, body: tipOf(more) });
const owedStars = async () => (await guestNow(app, guest)).accumulatedStars;

async function report() {
  await app.idle();
  const [{ id }] = (await owner.api('GET /api/admin/shows')).shows;
  return (await owner.api('GET /api/admin/shows/{id}/report', { params: { id } })).report;
}

test('it scores, airs and is owed, stands apart from card takings, and is voided once', async () => {
  const tip = await add({ message: 'Bravo' });
  expect(await app.alerts()).toMatchObject([{ name: 'Zoë', stars: 500, message: 'Bravo' }]);
  expect(await owedStars()).toBe(500);
  expect((await report()).totals).toMatchObject({
    stars: 500,
    guestCents: 500,
    payments: 0,
    paidCents: 0,
    netCents: 0,
    outside: { tips: 1, stars: 500, valueCents: 500 },
  });
  const changed = await owner.attempt('PUT /api/settings/locale', { body: { currency: 'eur' } });
  expect(changed.status).toBe(409);

  const voids = await times(3, () => voidTip(tip));
  expect(voids).toEqual([voids[0], voids[0], voids[0]]);
  expect([await owedStars(), (await ledgerOf(app)).length]).toEqual([0, 2]);
  expect((await report()).totals).toMatchObject({
    reversedCents: 0,
    outside: { tips: 0, stars: 0 },
  });
  expect((await owner.api('GET /api/admin/outside-tips')).tips).toMatchObject([{ voided: true }]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a void takes back what the tip was due, though the share has changed since', async () => {
  const tip = await add();
  await app.idle();
  const body = { sharePercent: 50, shareAppliesTo: 'future' };
  await owner.api('PUT /api/guests/{id}', { params: { id: guest.id }, body });
  await add({ stars: 200 });
  expect((await report()).guests).toMatchObject([{ owedCents: 600 }]);
  await voidTip(tip);
  expect((await report()).guests).toMatchObject([{ owedCents: 100 }]);
  expect(await auditProblems(app)).toEqual([]);
});

test('only an outside tip can be voided', async () => {
  await app.tip(guest.id);
  const { transaction: voided } = await voidTip(await add());
  for (const { id } of [voided, ...(await ledgerOf(app)).slice(-2)]) {
    const { status } = await owner.attempt('POST /api/admin/outside-tips/{id}/void', {
      params: { id },
    });
    expect(status).toBe(404);
  }
});

test("the platform's id credits once: at the same time, by hand, after a void and after the show", async () => {
  const key = await setKey(true);
  const replies = await times(4, () => fromBot(key, { externalId: 'abc' }));
  expect(replies.map(({ body }) => body.repeated).sort()).toEqual([false, true, true, true]);
  expect(await add({ externalId: 'abc', source: 'super chat', stars: 9 })).toMatchObject({
    repeated: true,
  });
  await add({ externalId: 'abc', source: 'Bits', stars: 7 });
  expect(await owedStars()).toBe(507);

  await voidTip(replies[0].body);
  await owner.api('POST /api/shows/end');
  expect((await fromBot(await setKey(true), { externalId: 'abc' })).body.repeated).toBe(true);
  expect(await owedStars()).toBe(7);
});

test('without that id, an Idempotency-Key tells a retry from a second tip', async () => {
  const first = await add({}, { idempotencyKey: 'k' });
  expect(await add({}, { idempotencyKey: 'k' })).toEqual(first);
  await expect(add({ stars: 1 }, { idempotencyKey: 'k' })).rejects.toThrow(/already used/);
  await add();
  await owner.api('PUT /api/guests/{id}/hosting', { params: guest, body: { hosting: false } });
  expect(await add({}, { idempotencyKey: 'k' })).toEqual(first);
  expect(await owedStars()).toBe(1_000);
});

test('a replaced or revoked key adds nothing', async () => {
  const [old, present] = [await setKey(true), await setKey(true)];
  expect([(await fromBot(old)).status, (await fromBot(present)).status]).toEqual([401, 200]);
  await setKey(false);
  expect((await fromBot(present)).status).toBe(401);
  expect(JSON.stringify(await owner.api('GET /api/admin/activity'))).not.toContain(present);
});

test('it waits for a moderator, and a ban follows its sender to a new name', async () => {
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  await add({ senderId: 'channel-1' });
  expect(await app.alerts()).toEqual([]);
  const [{ id: pendingId }] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
  await owner.api('POST /api/monitor/bans', { body: { pendingId } });
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: false } });
  await add({ senderId: 'channel-1', name: 'Somebody new' });
  expect([await app.alerts(), await owedStars()]).toEqual([[], 1_000]);
});

test('it counts in a round and a poll until it is voided', async () => {
  const sides = [{ guestIds: [guest.id] }, { guestIds: [(await app.hostingGuest('Ben')).id] }];
  await owner.api('POST /api/monitor/rounds', { body: { sides, seconds: 600 } });
  const body = { question: 'Tea?', options: ['Yes', 'No'] };
  const { poll } = await owner.api('POST /api/monitor/polls', { body });
  const scores = async () => {
    await app.idle();
    const show = await app.visitor().api('GET /api/public/show');
    return [show.round.sides[0].stars, show.poll.options[1].stars];
  };
  const tip = await add({ optionId: poll.options[1].id });
  expect(await scores()).toEqual([500, 500]);
  await voidTip(tip);
  expect([await scores(), await auditProblems(app)]).toEqual([[0, 0], []]);
});

test("an admin is told of a long message or a late vote, and a bot's tip is credited anyway", async () => {
  await owner.api('PUT /api/settings/donation-overlay', { body: { maxMessageLength: 50 } });
  const message = 'ab '.repeat(40);
  await expect(add({ message })).rejects.toThrow(/too long/);
  await expect(add({ optionId: 'gone' })).rejects.toThrow(/open poll/);
  await fromBot(await setKey(true), { message, optionId: 'gone' });
  expect(await app.alerts()).toMatchObject([{ stars: 500, message: message.slice(0, 50) }]);
});

test('the list comes in parts, newest first', async () => {
  for (let stars = 1; stars <= 11; stars++) await add({ stars });
  const first = await owner.api('GET /api/admin/outside-tips');
  const rest = await owner.api('GET /api/admin/outside-tips', { query: { resume: first.resume } });
  const stars = [...first.tips, ...rest.tips].map(
    ({ transaction }) => transaction.metadata.guestStars,
  );
  expect([stars, rest.resume]).toEqual([[11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], null]);
});

test('a void withdraws the alert and its replay, and a pending tip then plays none', async () => {
  const room = controlRoom(app, owner);
  const aired = await add({ message: 'Typo' });
  await app.idle();
  await add({ message: 'Bravo' });
  await owner.api('POST /api/monitor/replay', { body: { seq: 1 } });
  await room.monitorOn();
  const held = await add({ message: 'Held' });
  await app.idle();
  for (const tip of [aired, held]) await voidTip(tip);

  const [waiting] = await room.pending();
  expect([waiting.refundedStars, (await room.approve(waiting)).status]).toEqual([500, 409]);
  expect(await room.airing()).toEqual(['Zoë: Bravo']);
  expect((await room.host()).messages).toMatchObject([{ message: 'Bravo' }]);
});
