import fc from 'fast-check';
import { starsValueMillicents } from '#shared/money';
import { auditProblems, balanceOf, give, guestNow, ledgerOf, times } from '../../test/books';
import { addGuests, earningsOf, goLive, publicShow, scores } from '../../test/shows';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { MAX_WRITES } from '../store/transaction';
import { reversedEarning, splitAmong } from './earning-parts';

const app = useApp();
let owner, viewer, guests, show, stripe;

const toPanel = (from, stars, more) => give(from, {}, stars, { recipient: 'panel', ...more });
const tipPanel = (fields) => app.tip(undefined, { recipient: 'panel', ...fields });
const report = async () =>
  (await app.idle(),
  await owner.api('GET /api/admin/shows/{id}/report', { params: { id: show.id } })).report;
const payouts = async () => (await app.idle(), owner.api('GET /api/admin/payouts'));

beforeEach(async () => {
  [owner, viewer] = [await app.owner(), await app.as('viewer', { stars: 1_000 })];
  guests = await addGuests(app, 'Ada', 'Bo', 'Cy');
  show = await goLive(app, guests);
  ({ stripe } = app.host);
});
afterEach(async () => expect(await auditProblems(app)).toEqual([]));

test('a gift to the whole panel is one charge and one alert, split in seat order', async () => {
  await give(viewer, guests[2], 1);
  const { transaction } = await toPanel(viewer, 11, { message: 'All of you', anonymous: true });
  expect(transaction).toMatchObject({
    amount: -22,
    details: 'Sent 11 stars to the whole panel anonymously: All of you',
    metadata: { recipient: 'panel', parts: [{ stars: 4 }, { stars: 4 }, { stars: 3 }] },
  });
  expect(await scores(app)).toEqual([4, 4, 4]);
  expect(await app.alerts(1)).toMatchObject([{ recipient: 'panel', guestId: null, stars: 11 }]);
  expect((await report()).totals).toMatchObject({
    gifts: 2,
    stars: 12,
    anonymityFeeStars: 11,
    guestCents: 12,
  });
  expect((await owner.api('GET /api/monitor/messages')).messages).toMatchObject([
    { recipient: 'panel' },
  ]);
  expect(await earningsOf(app, guests[2])).toMatchObject({
    owedCents: 4,
    appearances: [{ stars: 4, gifts: 2 }],
    messages: [{ message: 'All of you', stars: 3 }],
  });

  const latecomer = await app.hostingGuest('Di');
  await toPanel(viewer, 4);
  expect((await earningsOf(app, latecomer)).messages).toEqual([]);
});

test('a gift names one recipient, and gives each guest at least a star', async () => {
  await expect(toPanel(viewer, 2)).rejects.toThrow('at least 3 stars');
  await expect(toPanel(viewer, 3, { guestId: guests[0].id })).rejects.toThrow('not both');
  await expect(give(viewer, {}, 3)).rejects.toThrow('guestId is required');
  await expect(give(viewer, {}, 3, { recipient: 'show' })).rejects.toThrow('takes no tips');
  await owner.api('POST /api/shows/end');
  await expect(toPanel(viewer, 3)).rejects.toThrow('Nobody is on the show');
  expect(await balanceOf(viewer)).toBe(1_000);
});

test('a card tip keeps the panel of its checkout, through partial and failed refunds', async () => {
  const body = { recipient: 'panel', amountCents: 500, name: 'Zoë' };
  const { orderId, url } = await app.visitor().api('POST /api/public/donations', { body });
  await app.hostingGuest('Di');
  await app.pay(url);
  const after = async (step) => (await step, scores(app));

  expect(await scores(app)).toEqual([167, 167, 166, 0]);
  expect(await after(stripe.refund(orderId, 1))).toEqual([166, 167, 166, 0]);
  expect(await after(stripe.refund(orderId, 1))).toEqual([166, 166, 166, 0]);
  expect(await after(stripe.refund(orderId))).toEqual([0, 0, 0, 0]);
  expect(await after(stripe.failRefund(orderId))).toEqual([166, 166, 166, 0]);

  await stripe.dispute(orderId, 'warning_needs_response');
  expect((await payouts()).due.map(({ disputedStars }) => disputedStars)).toEqual([
    166, 166, 166, 0,
  ]);
  const { order } = await owner.api('GET /api/admin/orders/{id}', { params: { id: orderId } });
  expect(order.holder).toMatchObject({ recipient: 'panel', name: 'the whole panel', stars: 498 });
});

test('an unfunded gift to the panel is flagged on each guest, and taken back from each', async () => {
  const buyer = await app.as('viewer');
  const { orderId } = await app.buyStars(buyer);
  await toPanel(buyer, 100);
  await stripe.refund(orderId);
  const { due, debts } = await payouts();
  expect(due.map(({ unfundedStars }) => unfundedStars)).toEqual([34, 33, 33]);

  const body = { giftIds: debts[0].gifts.map(({ id }) => id) };
  await owner.api('POST /api/admin/users/{id}/take-back', { params: { id: buyer.id }, body });
  expect([await scores(app), await balanceOf(buyer)]).toEqual([[0, 0, 0], 0]);
});

test('a gift to the show counts toward its goal and is owed to no guest', async () => {
  await owner.api('PUT /api/settings/donations', { body: { showTipsOpen: true } });
  await give(viewer, {}, 30, { recipient: 'show' });
  await stripe.refund((await app.tip(undefined, { recipient: 'show' })).orderId, 100);

  expect([(await publicShow(app)).show.stars, await scores(app)]).toEqual([430, [0, 0, 0]]);
  expect((await report()).totals).toMatchObject({
    gifts: 2,
    stars: 0,
    showOwnStars: 430,
    guestCents: 0,
  });
  const { csv } = await owner.api('GET /api/admin/shows/{id}/report/export', {
    params: { id: show.id },
  });
  expect(csv).toContain('Total,Given to the show,,430');
  expect((await guestNow(app, guests[0])).accumulatedStars).toBe(0);
  expect((await ledgerOf(app))[0].details).toBe('Refund: $1.00 of a tip for the show');
});

test('with 50 guests, a rush of gifts to the panel and their refunds fold within the limits', async () => {
  const more = await addGuests(app, ...Array.from({ length: 47 }, (_, index) => `Guest ${index}`));
  await goLive(app, [...guests, ...more]);
  await app.idle();
  await app.host.stream.pause();
  await times(3, async () => {
    const sender = await app.as('viewer', { stars: 2_000 });
    for (let count = 0; count < 15; count++) await toPanel(sender, 51, { message: 'Bravo' });
  });
  for (const guest of more.slice(0, 10)) await give(viewer, guest, 1, { message: 'You' });
  for (const name of ['One', 'Two', 'Three']) {
    const { orderId } = await tipPanel({ name, amountCents: 525 });
    await stripe.refund(orderId, 125);
  }

  const sizes = [];
  const restore = interceptTable(
    (call) => (sizes.push(call.input.TransactItems?.length ?? 0), call.send()),
  );
  app.host.stream.resume();
  await app.idle().finally(restore);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_WRITES);
  expect(sizes.filter((size) => size > 50).length).toBeLessThan(8);

  const all = await scores(app);
  expect([all[0], all[49]]).toEqual([45 * 2 + 3 * 8, 45 + 3 * 8]);
  expect(all.reduce((sum, stars) => sum + stars)).toBe(45 * 51 + 10 + 3 * 400);
  expect(await app.alerts()).toHaveLength(58);
});

test('whatever the rate and the steps of a reversal, every part comes back to exactly nothing', () => {
  const steps = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 6 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 50 }),
      fc.nat(9_999),
      fc.integer({ min: 1, max: 10_000 }),
      steps,
      (seats, extra, rate, fractions) => {
        const stars = seats + extra;
        const ids = Array.from({ length: seats }, (_, seat) => `${seat}`);
        const gift = splitAmong({ guestName: '', stars }, ids, (count) =>
          starsValueMillicents(count, rate, 'usd'),
        );
        const reversed = [0, ...fractions.map((part) => Math.floor(part * stars)), stars];
        const all = [
          gift,
          ...reversed.slice(1).map((to, step) => reversedEarning(gift, reversed[step], to)),
        ];

        expect(all.map((each) => each.stars)).toEqual([
          stars,
          ...reversed.slice(1).map((to, step) => reversed[step] - to),
        ]);
        for (const name of ['stars', 'valueMillicents'])
          expect(
            ids.map((_, seat) => all.reduce((sum, { parts }) => sum + parts[seat][name], 0)),
          ).toEqual(ids.map(() => 0));
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
