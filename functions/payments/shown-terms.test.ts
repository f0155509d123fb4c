import { balanceOf, give, guestNow } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, owner, viewer;

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  viewer = await app.as('viewer', { stars: 1_000 });
});

const changed = (error) => ({ status: 409, body: { code: 'price_changed', error } });

test.each([
  [{ stars: 400, priceCents: 999 }, '400 stars for $9.99'],
  [{ stars: 400 }, '400 stars for $5.49'],
  [{ priceCents: 500 }, '500 stars for $5.00'],
])('a package changed by %j is not sold on its old terms', async (change, terms) => {
  const shown = { packageId: 'cheer', expectedPriceCents: 549, expectedStars: 500 };
  const buy = (idempotencyKey) =>
    viewer.attempt('POST /api/stars/checkout', { body: shown, idempotencyKey });
  const before = await buy('before');
  await owner.api('PUT /api/stars/packages/{id}', { params: { id: 'cheer' }, body: change });

  expect(await buy('after')).toMatchObject(changed(expect.stringContaining(terms)));
  expect(app.host.stripe.checkouts.all()).toHaveLength(1);
  // A retry of what was accepted keeps its terms.
  expect((await buy('before')).body).toEqual(before.body);
  await app.pay(before.body.url);
  expect(await balanceOf(viewer)).toBe(1_500);
});

describe.each(['POST /api/public/donations', 'POST /api/stars/donations'])('%s', (call) => {
  test.each([
    [{ conversionRate: 50 }, { expectedStars: 1_000 }, 500],
    [{ starMultiplier: 4 }, { expectedStars: 500, anonymous: true }, 250],
  ])('refuses a tip once the pricing is %j', async (pricing, shown, stars) => {
    const body = { guestId: guest.id, amountCents: 1_000, name: 'Zoë', ...shown };
    await owner.api('POST /api/admin/pricing', { body: pricing });
    expect(await viewer.attempt(call, { body })).toMatchObject(
      changed(`The rate has changed: Ada now gets ${stars} stars for $10.00.`),
    );
    expect(app.host.stripe.checkouts.all()).toEqual([]);

    await app.pay((await viewer.api(call, { body: { ...body, expectedStars: stars } })).url);
    expect((await guestNow(app, guest)).accumulatedStars).toBe(stars);
  });
});

test('a payout is refused if the share has changed since the admin saw its amount', async () => {
  const params = { id: guest.id };
  const pay = (expectedAmountCents) =>
    owner.attempt('POST /api/guests/{id}/clear-stars', {
      params,
      body: { stars: 1_000, expectedAmountCents },
    });
  await give(viewer, guest, 1_000);
  await app.idle();
  await owner.api('PUT /api/guests/{id}', { params, body: { name: 'Ada', sharePercent: 90 } });

  expect(await pay(600)).toMatchObject(
    changed('The amount has changed: Ada is now due $9.00 for 1,000 stars.'),
  );
  expect((await owner.api('GET /api/admin/payouts')).statements).toEqual([]);
  expect((await pay(900)).body.statement.amountCents).toBe(900);
});
