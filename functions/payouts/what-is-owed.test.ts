import { reportedShare } from '#shared/owed';
import { auditProblems, balanceOf, give, ledgerOf, times } from '../../test/books';
import { batchFor, dueOf, linkOf } from '../../test/payouts';
import { useApp } from '../../test/use-app';

const app = useApp();
let ada, owner, stripe;
const pay = (body = {}) => owner.api('POST /api/guests/{id}/clear-stars', { params: ada, body });
const setRate = (conversionRate) =>
  owner.api('POST /api/admin/pricing', { body: { conversionRate } });
const setShare = (sharePercent, shareAppliesTo?) =>
  owner.api('PUT /api/guests/{id}', { params: ada, body: { sharePercent, shareAppliesTo } });
const tip = async (amountCents) => (await app.tip(ada.id, { amountCents })).orderId;
const remove = () => owner.attempt('DELETE /api/guests/{id}', { params: ada });
const takeBack = (buyer, giftIds) =>
  owner.api('POST /api/admin/users/{id}/take-back', { params: buyer, body: { giftIds } });

async function report() {
  await app.idle();
  const params = (await owner.api('GET /api/admin/shows')).shows[0];
  return (await owner.api('GET /api/admin/shows/{id}/report', { params })).report;
}
const reported = async () => (await report()).guests[0];

async function buy(stars, priceCents) {
  const body = { name: 'Big', stars, priceCents };
  const packageId = (await owner.api('POST /api/stars/packages', { body })).package.id;
  const buyer = await app.as('viewer');
  return { buyer, orderId: (await app.buyStars(buyer, { packageId })).orderId };
}

beforeEach(async () => {
  [ada, owner, stripe] = [await app.hostingGuest('Ada'), await app.owner(), app.host.stripe];
});
afterEach(async () => expect(await auditProblems(app)).toEqual([]));

test('the value decides what is owed, though the stars come to less than none', async () => {
  await setRate(1_000);
  const first = await tip(1_000);
  await pay();
  await stripe.refund(first);
  await setRate(100);
  await tip(9_000);

  expect(await dueOf(app, ada)).toMatchObject({ stars: -1_000, amountCents: 8_000 });
  expect((await remove()).body.error).toMatch(/still owed \$80\.00/);
  expect((await pay()).statement).toMatchObject({ stars: -1_000, amountCents: 8_000 });
  expect(await dueOf(app, ada)).toMatchObject({ stars: 0, valueMillicents: 0 });
  expect((await remove()).status).toBe(200);
});

test('a guest cannot be deleted while a gift to them waits for the fold', async () => {
  const viewer = await app.as('viewer', { stars: 100 });
  await app.host.stream.pause();
  await give(viewer, ada, 40);
  const refusal = await remove();
  app.host.stream.resume();
  expect(refusal.body.error).toMatch(/still owed 40 stars/);
});

test('taking back takes only what covers the debt, and more after a further refund', async () => {
  const { buyer, orderId } = await buy(5_000, 5_199);
  const { id } = (await give(buyer, ada, 5_000)).transaction;
  await stripe.refund(orderId, 100);
  expect(await dueOf(app, ada)).toMatchObject({ unfundedStars: 96, disputedStars: 0 });

  await times(3, () => takeBack(buyer, [id]));
  expect(await dueOf(app, ada)).toMatchObject({ stars: 4_904, unfundedStars: 0 });
  expect(await balanceOf(buyer)).toBe(0);

  await stripe.refund(orderId);
  await app.idle();
  const { debts } = await owner.api('GET /api/admin/payouts');
  expect(debts).toMatchObject([{ gifts: [{ id, stars: 4_904, cost: 4_904 }] }]);
  expect(await takeBack(buyer, [id])).toEqual({ takenBack: 1, balance: 0 });
  expect(await dueOf(app, ada)).toMatchObject({ stars: 0, valueMillicents: 0 });
});

test('a debt reaches back to the gifts of a refund that left none at the time', async () => {
  const buyer = await app.as('viewer');
  const first = await app.buyStars(buyer);
  await give(buyer, ada, 500);
  const second = await app.buyStars(buyer);
  for (const { orderId } of [first, second]) {
    await stripe.refund(orderId);
    await app.idle();
  }
  expect(await dueOf(app, ada)).toMatchObject({ unfundedStars: 500 });
});

test('part of an anonymous gift goes back with the same part of its fee', async () => {
  const { buyer, orderId } = await buy(1_000, 1_000);
  const { id } = (await give(buyer, ada, 500, { anonymous: true })).transaction;
  await stripe.refund(orderId, 101);
  expect(await dueOf(app, ada)).toMatchObject({ unfundedStars: 50 });
  await takeBack(buyer, [id]);
  expect((await ledgerOf(app))[0]).toMatchObject({
    amount: 101,
    metadata: { guestStars: -50, feeStars: -51 },
  });
});

test('flags count each star once, and only while the guest can still lose it', async () => {
  const tips = [await tip(2_000), await tip(1_500), await tip(1_000)];
  const { buyer, orderId } = await buy(600, 700);
  await give(buyer, ada, 600);
  for (const id of [tips[0], tips[1], orderId]) await stripe.dispute(id, 'needs_response');
  expect(await dueOf(app, ada)).toMatchObject({
    stars: 1_600,
    disputedStars: 0,
    unfundedStars: 600,
  });

  await stripe.refund(tips[2], 800);
  await stripe.dispute(tips[2], 'warning_needs_response');
  expect(await dueOf(app, ada)).toMatchObject({
    stars: 800,
    disputedStars: 200,
    unfundedStars: 600,
  });

  await pay({ stars: 700 });
  expect(await dueOf(app, ada)).toMatchObject({ stars: 100, disputedStars: 0, unfundedStars: 100 });
});

test("an inquiry into a package flags nothing that the buyer's wallet would cover", async () => {
  const { buyer, orderId } = await buy(1_000, 1_100);
  await give(buyer, ada, 300);
  await stripe.dispute(orderId, 'warning_needs_response');
  expect(await dueOf(app, ada)).toMatchObject({ disputedStars: 300 });
  await app.buyStars(buyer);
  expect(await dueOf(app, ada)).toMatchObject({ disputedStars: 0 });
});

test("the liability is the wallets above zero, and a wallet's debt stands apart", async () => {
  for (const stars of [226, 400, 4_904]) await app.as('viewer', { stars });
  const { buyer, orderId } = await buy(1_777, 2_000);
  await give(buyer, ada, 1_777);
  await stripe.refund(orderId);
  expect((await report()).liability).toEqual({ stars: 5_530, cents: 5_530, debtStars: 1_777 });
});

describe('a new share', () => {
  beforeEach(() => setShare(70));

  test("leaves what was paid as it was, in the show's report too", async () => {
    await tip(1_000);
    await pay();
    await setShare(50);
    expect(await reported()).toMatchObject({ sharePercent: 70, earnedCents: 700, paidCents: 700 });
    await tip(1_000);
    expect(await reported()).toMatchObject({ earnedCents: 1_200, paidCents: 700, owedCents: 500 });
  });

  test('applies to unpaid stars unless it is for the future, and is an entry either way', async () => {
    await tip(1_000);
    await setShare(60);
    expect((await dueOf(app, ada)).amountCents).toBe(600);
    await setShare(50, 'future');
    await tip(1_000);
    expect((await dueOf(app, ada)).amountCents).toBe(1_100);
    expect((await reported()).earnedCents).toBe(1_100);

    await setShare(50);
    expect((await dueOf(app, ada)).amountCents).toBe(1_100);
    await setShare(50, 'unpaid');
    expect((await dueOf(app, ada)).amountCents).toBe(1_000);
    const shares = (await ledgerOf(app)).filter(({ metadata }) => metadata.kind === 'share');
    expect(shares).toHaveLength(4);
  });

  test('for the future spares a gift that is not yet folded', async () => {
    const viewer = await app.as('viewer', { stars: 1_000 });
    await app.host.stream.pause();
    await give(viewer, ada, 1_000);
    await setShare(50, 'future');
    app.host.stream.resume();
    expect((await dueOf(app, ada)).amountCents).toBe(700);
    expect((await pay()).statement).toMatchObject({ amountCents: 700, sharePercent: 70 });
  });

  test('for the future lets a refund take what its own gift was due', async () => {
    const before = await tip(1_000);
    await setShare(50, 'future');
    const after = await tip(1_000);
    await stripe.refund(before, 500);
    expect((await dueOf(app, ada)).amountCents).toBe(850);
    await stripe.refund(after);
    expect((await dueOf(app, ada)).amountCents).toBe(350);
    await stripe.refund(before);
    expect(await dueOf(app, ada)).toMatchObject({ valueMillicents: 0, premiumMillicents: 0 });
    expect((await batchFor(app)).guests).toEqual([]);
  });

  test('for the future keeps the amount that an admin saw when a gift lands meanwhile', async () => {
    await tip(1_000);
    await setShare(20, 'future');
    const body = await batchFor(app);
    await tip(1_000);
    await app.idle();
    const { outcomes } = await owner.api('POST /api/admin/payouts', { body });
    expect(outcomes).toMatchObject([{ statement: { stars: 1_000, amountCents: 700 } }]);
    expect(await dueOf(app, ada)).toMatchObject({ amountCents: 200, premiumMillicents: 0 });
  });

  /** $10 is paid at 70%, and refunded once later gifts have another share. */
  async function refundPaidTip(newShare) {
    const paid = await tip(1_000);
    await pay();
    await setShare(newShare, 'future');
    await stripe.refund(paid);
  }

  test('that is lower forgives no overpayment when its stars are cleared', async () => {
    await refundPaidTip(20);
    await tip(2_000);
    expect((await pay()).statement).toMatchObject({ stars: 1_000, amountCents: 0 });
    expect(await dueOf(app, ada)).toMatchObject({ stars: 0, premiumMillicents: -300_000 });
    await tip(5_000);
    expect((await pay()).statement).toMatchObject({ stars: 5_000, amountCents: 700 });
    expect(await dueOf(app, ada)).toMatchObject({ valueMillicents: 0, premiumMillicents: 0 });
  });

  test('that is lower leaves each show its own earnings after a payout of 0', async () => {
    await refundPaidTip(20);
    await owner.api('POST /api/shows/end', { body: {} });
    await owner.api('PUT /api/guests/{id}/hosting', { params: ada, body: { hosting: true } });
    await tip(2_000);
    const { statement } = await pay();
    expect(statement.shows).toMatchObject([{ amountCents: -700 }, { amountCents: 700 }]);
    expect((await reported()).earnedCents).toBe(400);
  });

  test.each([
    [1_000, 300],
    [800, 100],
  ])('that is higher leaves money due, though a tip of %d leaves no value', async (cents, due) => {
    await refundPaidTip(100);
    await tip(cents);
    await owner.api('PUT /api/guests/{id}/hosting', { params: ada, body: { hosting: false } });
    expect((await dueOf(app, ada)).amountCents).toBe(due);
    expect((await remove()).body.error).toContain(`still owed $${due / 100}.00`);

    const { outcomes } = await owner.api('POST /api/admin/payouts', { body: await batchFor(app) });
    expect(outcomes).toMatchObject([{ statement: { amountCents: due } }]);
    expect(await dueOf(app, ada)).toMatchObject({ valueMillicents: 0, premiumMillicents: 0 });
    expect((await batchFor(app)).guests).toEqual([]);
    expect((await remove()).status).toBe(200);
  });

  test.each([1_100, 800])(
    'that is higher leaves a report no share after a tip of %d',
    async (cents) => {
      await refundPaidTip(100);
      await tip(cents);
      await pay();
      const row = await reported();
      expect([row.earnedCents, reportedShare(row)]).toEqual([cents, null]);
    },
  );
});

test('a payout cannot clear a value below zero, which would raise what is owed', async () => {
  await tip(1_000);
  const seen = { stars: 1, valueMillicents: -500_000, starsCleared: 0, clearedMillicents: 0 };
  await expect(pay({ seen })).rejects.toThrow(/owed only/);
  expect((await dueOf(app, ada)).amountCents).toBe(1_000);
});

test("a guest's page accounts for every star: refunded, paid, written off or owed", async () => {
  await stripe.refund(await tip(1_000), 100);
  await app.idle();
  await pay({ stars: 400 });
  const body = { stars: 300 };
  await owner.api('POST /api/guests/{id}/clear-accumulated-stars', { params: ada, body });
  const query = { ...(await linkOf(app, ada)), list: 'messages' };
  expect(await app.visitor().api('GET /api/guest/earnings', { query })).toMatchObject({
    earnedStars: 900,
    reversedStars: 100,
    paidStars: 400,
    paidCents: 400,
    writtenOffStars: 300,
    owedStars: 200,
  });
});

test('viewers learn nothing of what a guest is owed in money', async () => {
  const [guest] = (await (await app.as('viewer')).api('GET /api/guests')).guests;
  for (const field of ['owed', 'clearedMillicents', 'hasLink'])
    expect(guest).not.toHaveProperty(field);
});
