import {
  auditProblems,
  balanceOf,
  give,
  guestNow,
  ledgerOf,
  statusCounts,
  times,
} from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, viewer, owner;
const pay = (body, options = {}) =>
  owner.attempt('POST /api/guests/{id}/clear-stars', { params: guest, body, ...options });
const payouts = async () => (await app.idle(), owner.api('GET /api/admin/payouts'));
const earn = async (stars) => (await give(viewer, guest, stars), app.idle());

beforeEach(async () => {
  [guest, viewer, owner] = [
    await app.hostingGuest('Ada'),
    await app.as('viewer', { stars: 10_000 }),
    await app.owner(),
  ];
});
afterEach(async () => expect(await auditProblems(app)).toEqual([]));

test('a gift that lands while the dialog is open stays owed', async () => {
  await earn(300);
  await earn(50);
  const { body } = await pay({ stars: 300, starsCleared: 0 });

  expect(body.guest).toMatchObject({ accumulatedStars: 50, starsUsed: 300, starsCleared: 300 });
  expect((await payouts()).statements).toEqual([body.statement]);
  expect((await ledgerOf(app))[0]).toMatchObject({
    type: 'ADJUSTMENT',
    amount: -300,
    metadata: { amountCents: 300 },
  });
});

test('admins who click at once pay once, and a retry gets the same statement', async () => {
  await earn(600);
  const clicks = await times(6, (index) =>
    pay({ stars: 300, starsCleared: 0 }, { idempotencyKey: `k${index}` }),
  );
  expect(statusCounts(clicks)).toEqual({ 200: 1, 409: 5 });

  const winner = clicks.findIndex(({ status }) => status === 200);
  expect(
    (await pay({ stars: 300, starsCleared: 0 }, { idempotencyKey: `k${winner}` })).body,
  ).toEqual(clicks[winner].body);
  expect(statusCounts(await times(4, () => pay({}, { idempotencyKey: 'twins' })))).toEqual({
    200: 4,
  });
  expect((await payouts()).statements.map(({ stars }) => stars)).toEqual([300, 300]);
});

test('more than is owed, or nothing, cannot be cleared', async () => {
  expect((await pay()).body.error).toBe('No stars to clear');
  await earn(10);
  expect(await pay({ stars: 11 })).toMatchObject({
    status: 409,
    body: { error: 'Ada is now owed only 10 stars.' },
  });
});

test('a new rate changes no debt, and the share applies to the payout', async () => {
  await earn(100);
  await owner.api('POST /api/admin/pricing', { body: { conversionRate: 3 } });
  await earn(100);
  await owner.api('PATCH /api/guest-history/{id}/profile', {
    params: guest,
    body: { sharePercent: 70 },
  });

  expect((await payouts()).due).toMatchObject([
    { stars: 200, valueMillicents: 3_433_333, amountCents: 2_403 },
  ]);
  expect((await pay({ stars: 50 })).body.statement).toMatchObject({
    valueCents: 858,
    amountCents: 600,
  });
  expect((await payouts()).due).toMatchObject([{ stars: 150, valueMillicents: 2_575_000 }]);
});

test('clearing with no payment writes no statement, and then the guest can be deleted', async () => {
  await earn(40);
  expect((await owner.attempt('DELETE /api/guests/{id}', { params: guest })).body.error).toMatch(
    /still owed 40 stars/,
  );
  const cleared = await owner.api('POST /api/guests/{id}/clear-accumulated-stars', {
    params: guest,
  });
  await owner.api('DELETE /api/guests/{id}', { params: guest });

  expect(cleared.guest).toMatchObject({ accumulatedStars: 0, starsUsed: 0, starsCleared: 40 });
  expect(await payouts()).toEqual({ due: [], debts: [], statements: [] });
  expect((await app.visitor().api('GET /api/public/show')).guests).toEqual([]);
});

test('a refund after the payout leaves the guest below zero until new gifts cover it', async () => {
  const { orderId } = await app.tip(guest.id, { amountCents: 500 });
  await pay();
  await app.host.stripe.refund(orderId);
  expect((await payouts()).due).toMatchObject([{ stars: -500, amountCents: 0 }]);
  await earn(600);
  expect((await pay()).body.statement).toMatchObject({ stars: 100, amountCents: 100 });
});

test('stars from a disputed card are flagged, and gifts can be taken back until the debt is covered', async () => {
  const thief = await app.as('viewer', { stars: 50 });
  await give(thief, guest, 50);
  const { orderId } = await app.buyStars(thief, { packageId: 'cheer' });
  const first = (await give(thief, guest, 100, { anonymous: true })).transaction.id;
  const second = (await give(thief, guest, 250)).transaction.id;
  const takeBack = (...giftIds) =>
    owner.attempt('POST /api/admin/users/{id}/take-back', { params: thief, body: { giftIds } });

  await app.host.stripe.dispute(orderId, 'warning_needs_response');
  expect(await payouts()).toMatchObject({
    due: [{ disputedStars: 350, unfundedStars: 0 }],
    debts: [],
  });
  expect((await takeBack(first)).status).toBe(409);

  await app.host.stripe.dispute(orderId, 'lost');
  expect(await payouts()).toMatchObject({
    due: [{ stars: 400, disputedStars: 0, unfundedStars: 350 }],
    debts: [
      {
        userId: thief.id,
        balance: -450,
        gifts: [{ id: second }, { id: first, stars: 100, cost: 200 }],
      },
    ],
  });

  await times(3, () => takeBack(first));
  expect(await balanceOf(thief)).toBe(-250);
  expect((await takeBack(first, second)).body).toEqual({ takenBack: 1, balance: 0 });
  expect((await guestNow(app, guest)).accumulatedStars).toBe(50);
  expect((await payouts()).debts).toEqual([]);
});
