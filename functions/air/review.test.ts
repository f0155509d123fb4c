import { give } from '../../test/books';
import { controlRoom } from '../../test/control-room';
import { useApp } from '../../test/use-app';
import { latestAlerts } from '../store/entities/feed';
import { walkPending } from '../store/entities/moderation';
import { take } from '../store/query';
import { readAirRules } from './air-rules';

const app = useApp();
const FRAUD = 'The host is a fraud';
const BAIT = 'free stars at https://prizes.example/win or call 202-555-0143';
let guest, viewer, owner, moderator, room;
const setLinks = (links) => owner.attempt('PUT /api/settings/moderation', { body: { links } });

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  viewer = await app.as('viewer', { name: FRAUD, stars: 1000 });
  moderator = await app.as('moderator');
  room = controlRoom(app, moderator);
});

test("in monitor mode an account's name is reviewed once, and is on no list until then", async () => {
  await room.monitorOn();
  for (const stars of [1, 2, 3]) await give(viewer, guest, stars);
  await give(viewer, guest, 4, { message: 'Hello' });
  const [first, second] = await room.pending();
  expect(first).toMatchObject({ name: FRAUD, newName: true, typedName: false });
  await room.approve(first, { withoutText: true });
  expect([await room.airing(), await room.supporters()]).toEqual([['A viewer: '], []]);

  await room.approve(second);
  await give(viewer, guest, 5);
  await app.tip(guest.id, { name: FRAUD });
  expect(await room.airing()).toEqual(['A viewer: ', ...Array(3).fill(`${FRAUD}: `)]);
  expect(await room.supporters()).toEqual([FRAUD]);
  expect(await room.pending()).toMatchObject([
    { message: 'Hello' },
    { typedName: true, newName: true },
  ]);
});

test('staff see that a name was typed, and the overlay does not', async () => {
  await give(viewer, guest, 1, { message: 'Mine' });
  await app.tip(guest.id, { name: 'Ada', message: 'Not hers' });
  const typed = (gifts) => gifts.map(({ typedName }) => typedName);
  expect(typed((await room.host()).messages)).toEqual([undefined, true]);
  expect(typed((await moderator.api('GET /api/monitor/air')).recent)).toEqual([true, undefined]);
  expect(typed(await app.alerts())).toEqual([undefined, undefined]);
});

test('a refunded pending tip is marked, and only what is left of it airs', async () => {
  await room.monitorOn();
  const whole = await app.tip(guest.id, { name: 'Whole', amountCents: 1000 });
  const part = await app.tip(guest.id, { name: 'Part', amountCents: 1000 });
  await app.host.stripe.refund(whole.orderId);
  await app.host.stripe.refund(part.orderId, 400);
  const waiting = await room.pending();
  expect(waiting).toMatchObject([
    { stars: 1000, refundedStars: 1000 },
    { stars: 1000, refundedStars: 400 },
  ]);

  expect(await room.approve(waiting[0])).toMatchObject({ status: 409, body: { code: 'refunded' } });
  await room.approve(waiting[1]);
  expect(await app.alerts()).toMatchObject([{ name: 'Part', stars: 600 }]);
  expect(await room.pending()).toEqual([]);
});

test('a pending gift that is partly taken back airs with what is left', async () => {
  const buyer = await app.as('viewer', { stars: 40 });
  const { orderId } = await app.buyStars(buyer, { packageId: 'cheer' });
  await room.monitorOn();
  const { transaction } = await give(buyer, guest, 100, { message: 'Hello' });
  await app.host.stripe.refund(orderId);
  await app.idle();
  const body = { giftIds: [transaction.id] };
  await owner.api('POST /api/admin/users/{id}/take-back', { params: buyer, body });

  const [waiting] = await room.pending();
  expect(waiting).toMatchObject({ stars: 100, refundedStars: 60 });
  await room.approve(waiting);
  expect(await app.alerts()).toMatchObject([{ stars: 40 }]);
});

test('links and phone numbers are masked, unless an admin has them held or allowed', async () => {
  const send = () => give(viewer, guest, 1, { message: BAIT }).then(() => app.idle());
  const last = async () => (await app.alerts()).at(-1).message;
  await send();
  expect(await last()).toBe(`free stars at ${'*'.repeat(26)} or call ${'*'.repeat(12)}`);

  expect((await setLinks('hold')).body).toEqual({ links: 'hold' });
  await send();
  const [held] = await room.pending();
  expect([held.messageMatches.length, (await app.alerts()).length]).toEqual([2, 1]);
  await room.approve(held);
  expect(await last()).toBe(BAIT);

  await setLinks('allow');
  await moderator.api('POST /api/filters', { body: { word: 'turnip' } });
  await send();
  expect([await last(), await room.pending()]).toEqual([BAIT, []]);
  expect((await setLinks('never')).body.error).toBe('links must be mask, hold or allow.');
});

test('a moderator can turn monitor mode on and add a word, and undo neither', async () => {
  await owner.api('POST /api/filters', { body: { word: 'spam' } });
  await app.tip(guest.id, { name: 'Turnip99', message: 't u r n i p turrrnip class' });
  const added = await moderator.api('POST /api/filters', { body: { list: 'turnip, ass' } });
  expect(added).toEqual({ words: ['turnip', 'ass'], added: 2 });
  expect(await room.airing()).toEqual(['******99: *********** ******** class']);
  await room.monitorOn();

  const undone = [
    await moderator.attempt('POST /api/monitor/toggle-monitor-mode', { body: { enabled: false } }),
    await moderator.attempt('DELETE /api/filters/{word}', { params: { word: 'turnip' } }),
  ];
  expect(undone.map(({ status }) => status)).toEqual([403, 403]);
  expect(await moderator.api('GET /api/monitor/status')).toEqual({ monitorMode: true });
});

test('what the fold has filtered is stored with its stamp, until the words change', async () => {
  await give(viewer, guest, 1, { message: 'aired eggs' });
  await room.monitorOn();
  await give(viewer, guest, 1, { message: 'green eggs' });
  await app.idle();
  const { stamp, masked } = await readAirRules();
  const [[pending], [alert]] = [await take(walkPending()), await take(latestAlerts())];
  expect(pending.found).toEqual({ stamp, name: [], message: [] });
  expect(masked(alert)).toBe(alert);

  await owner.api('POST /api/filters', { body: { word: 'eggs' } });
  expect(await room.pending()).toMatchObject([{ messageMatches: [{ start: 6, end: 10 }] }]);
});
