import { auditProblems, give, statusCounts, times } from '../../test/books';
import { reportOf, roundNow, startRound, useStoppedClock } from '../../test/contests';
import { useEmittedEvents } from '../../test/emitted-events';
import { addGuests, goLive, publicShow, scores } from '../../test/shows';
import { useApp } from '../../test/use-app';
import { resultSlot } from '../store/entities/contests';
import { overwrite, read } from '../store/table';

const app = useApp();
const pass = useStoppedClock();
const emitted = useEmittedEvents();

let owner, fan, show, ada, ben, cy;
beforeEach(async () => {
  [ada, ben, cy] = await addGuests(app, 'Ada', 'Ben', 'Cy');
  show = await goLive(app, [ada, ben, cy]);
  [owner, fan] = [await app.owner(), await app.as('viewer', { stars: 10_000 })];
});

const steer = ({ id }, action, more = {}) =>
  owner.attempt('POST /api/monitor/rounds/{id}/{action}', { params: { id, action }, ...more });

const checkout = ({ id }) =>
  app
    .visitor()
    .api('POST /api/public/donations', { body: { guestId: id, amountCents: 500, name: 'Tipper' } });

async function orderOf({ orderId }) {
  const params = { id: orderId };
  return (await app.visitor().api('GET /api/public/orders/{id}', { params })).order;
}

async function sweepAfter(seconds) {
  pass(seconds);
  await app.sweep();
}

test('a round counts wallet gifts until its end, and card tips that began in it through the grace', async () => {
  await give(fan, ada, 1_000);
  const early = await checkout(ada);
  const round = await startRound(app, [ada, ben]);
  expect(round).toMatchObject({ status: 'running', sides: [{ name: 'Ada' }, { name: 'Ben' }] });
  const [inGrace, tooLate] = [await checkout(ben), await checkout(ada)];
  await app.pay(early.url);

  pass(59.999);
  expect((await give(fan, ada, 300)).transaction.metadata.roundId).toBe(round.id);
  expect(await roundNow(app)).toEqual(['running', null, [300, 0]]);
  pass(0.001);
  expect((await give(fan, ada, 700)).transaction.metadata.roundId).toBeUndefined();
  await app.tip(ada.id);
  await sweepAfter(29.999);
  await app.pay(inGrace.url);
  pass(0.001);
  await app.pay(tooLate.url);
  expect(await roundNow(app)).toEqual(['counting', null, [300, 500]]);

  await sweepAfter(2);
  expect(await roundNow(app)).toEqual(['final', 1, [300, 500]]);
  const orders = await Promise.all([early, inGrace, tooLate].map(orderOf));
  expect(orders.map((order) => order.round)).toEqual([undefined, 'counted', 'missed']);
  expect(await scores(app)).toEqual([3_500, 500, 0]);
  await app.sweep();
  expect(emitted('round')).toMatchObject([
    { type: 'round.started', data: { id: round.id, showId: show.id } },
    { type: 'round.ended', data: { winner: 1, cancelled: false, sides: [{ stars: 300 }, {}] } },
  ]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a side gets its parts of a gift to the panel, held gifts, and keeps a guest who leaves', async () => {
  const [dee] = await addGuests(app, 'Dee');
  const host = ({ id }, hosting) =>
    owner.api('PUT /api/guests/{id}/hosting', { params: { id }, body: { hosting } });
  await host(dee, true);
  await owner.api('PUT /api/settings/donations', { body: { showTipsOpen: true } });
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  const round = await startRound(app, [[ada, ben], cy]);
  expect(round.sides[0].name).toBe('Ada & Ben');

  await fan.api('POST /api/stars/send', { body: { recipient: 'panel', stars: 41 } });
  await fan.api('POST /api/stars/send', { body: { recipient: 'show', stars: 500 } });
  await give(fan, dee, 500);
  await give(fan, cy, 11, { message: 'Waits for a moderator' });
  await host(cy, false);
  await sweepAfter(92);

  expect(await roundNow(app)).toEqual(['final', null, [21, 21]]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a refund lowers a side until the result, and is then only noted in the report', async () => {
  const round = await startRound(app, [ada, ben]);
  const [tip, missed] = [await app.tip(ada.id), await checkout(ada)];
  await give(fan, ben, 350);
  const refund = async ({ orderId }, amountCents) => {
    const request = { params: { id: orderId }, body: { amountCents } };
    await owner.api('POST /api/admin/orders/{id}/refund', request);
  };
  await refund(tip, 100);
  await sweepAfter(92);
  await app.pay(missed.url);
  await refund(tip, 400);
  await refund(missed, 500);

  expect(await roundNow(app)).toEqual(['final', 0, [400, 350]]);
  const sides = [
    { stars: 400, reversedLaterStars: 400, missedStars: 0 },
    { stars: 350, reversedLaterStars: 0, missedStars: 0 },
  ];
  expect((await reportOf(app, show)).rounds).toMatchObject([{ id: round.id, winner: 0, sides }]);
  expect(await auditProblems(app)).toEqual([]);

  const slot = resultSlot(show.id, round.id);
  const stored = await read(slot);
  stored.result.scores[1].stars = 999;
  await overwrite(slot, stored);
  expect(await auditProblems(app)).toEqual([
    `result of Ben in round ${round.id}: stars is 999, but the ledger gives 350.`,
  ]);
});

test('an extension acts once for each key, within the limit, and only while there is time', async () => {
  const round = await startRound(app, [ada, ben]);
  await times(2, () => steer(round, 'extend', { idempotencyKey: 'once' }));
  const tooLong = await steer(round, 'extend', { body: { seconds: 1_711 } });
  expect(tooLong.body.code).toBe('too_long');

  await sweepAfter(89.5);
  await give(fan, ada, 5);
  expect(await roundNow(app)).toEqual(['running', null, [5, 0]]);
  expect((await steer(round, 'extend')).body.code).toBe('contest_over');
  pass(0.5);
  expect(await roundNow(app)).toEqual(['counting', null, [5, 0]]);
});

test('ending early stops the count at once, and a result can be dismissed but not cancelled', async () => {
  const round = await startRound(app, [ada, ben], { graceSeconds: 0 });
  await give(fan, ada, 5);
  expect((await steer(round, 'dismiss')).status).toBe(409);
  expect(statusCounts(await times(2, () => steer(round, 'end')))).toEqual({ 200: 2 });
  // Another function's clock may be a little behind.
  pass(-0.05);
  await give(fan, ben, 50);
  await expect(startRound(app, [ada, ben])).rejects.toThrow('still being counted');
  await sweepAfter(6);

  expect(await roundNow(app)).toEqual(['final', 0, [5, 0]]);
  expect((await steer(round, 'cancel')).status).toBe(409);
  await steer(round, 'dismiss');
  expect(await roundNow(app)).toBeNull();
  expect((await reportOf(app, show)).rounds).toHaveLength(1);
});

test('a cancelled round has no result, and nothing of it reaches the next', async () => {
  const first = await startRound(app, [ada, ben]);
  await give(fan, ada, 5);
  const tip = await checkout(ada);
  await steer(first, 'cancel');
  expect(await roundNow(app)).toBeNull();

  const second = await startRound(app, [ada, ben]);
  await app.pay(tip.url);
  expect((await steer(first, 'end')).status).toBe(409);
  expect(await roundNow(app)).toEqual(['running', null, [0, 0]]);
  expect((await orderOf(tip)).round).toBe('missed');
  expect((await reportOf(app, show)).rounds.map(({ id }) => id)).toEqual([second.id]);
  expect(emitted('round.ended')).toMatchObject([{ data: { cancelled: true, winner: null } }]);
  expect(await scores(app)).toEqual([505, 0, 0]);
  expect(await auditProblems(app)).toEqual([]);
});

test('End Show ends a round, which still gets its grace and its result', async () => {
  await startRound(app, [ada, ben], { seconds: 1_800 });
  const tip = await checkout(ben);
  await owner.api('POST /api/shows/end');
  await app.pay(tip.url);
  expect(await roundNow(app)).toEqual(['counting', null, [0, 500]]);
  await sweepAfter(32);
  expect(await roundNow(app)).toEqual(['final', 1, [0, 500]]);

  await goLive(app, [ada, ben]);
  expect(await roundNow(app)).toBeNull();
  expect((await reportOf(app, show)).rounds).toMatchObject([{ status: 'final', winner: 1 }]);
});

test('of staff who start a round at once, one succeeds', async () => {
  const body = { sides: [{ guestIds: [ada.id] }, { guestIds: [ben.id] }], seconds: 10 };
  const replies = await times(5, () => owner.attempt('POST /api/monitor/rounds', { body }));
  expect(statusCounts(replies)).toEqual({ 200: 1, 409: 4 });
  expect(emitted('round')).toHaveLength(1);
});

test('a round that cannot be played is refused by its cause', async () => {
  const [dee] = await addGuests(app, 'Dee');
  for (const [sides, fields, cause] of [
    [[ada], {}, 'at least two sides'],
    [[ada, [ada, ben]], {}, 'only one side'],
    [[ada, []], {}, 'needs a guest'],
    [[ada, dee], {}, 'Dee is not on the show'],
    [[ada, { id: 'none' }], {}, 'not found'],
    [[ada, ben], { seconds: 9 }, 'from 10 to 1,800'],
    [[ada, ben], { graceSeconds: 121 }, 'from 0 to 120'],
  ])
    await expect(startRound(app, sides, fields)).rejects.toThrow(cause);
});

test('overlays get running scores, and viewers only the start and the result', async () => {
  const [overlay, viewer] = [await app.socket(await app.overlay()), await fan.socket()];
  await startRound(app, [ada, ben]);
  await app.idle();
  await give(fan, ben, 7);
  await app.idle();
  await sweepAfter(92);

  async function heard(socket) {
    await socket.flush();
    return socket.events
      .filter(({ type }) => type === 'contests_updated')
      .map(({ contests: { round } }) => `${round.status} ${round.sides[1].stars}`);
  }
  expect(await heard(overlay)).toEqual(['running 0', 'running 7', 'final 7']);
  expect(await heard(viewer)).toEqual(['running 0', 'final 7']);
  const { serverTime, round } = await owner.api('GET /api/overlay/state');
  expect([serverTime, round]).toEqual([new Date().toISOString(), (await publicShow(app)).round]);
});
