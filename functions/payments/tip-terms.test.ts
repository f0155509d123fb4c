import { auditProblems, guestNow } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, owner;

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
});

const settings = (body) => owner.attempt('PUT /api/settings/donations', { body });
const tip = (fields) =>
  app.visitor().attempt('POST /api/public/donations', {
    body: { guestId: guest.id, amountCents: 500, name: 'Zoë', ...fields },
  });

test('presets are kept in order, once each, within the limits, and reach visitors', async () => {
  expect((await settings({ presetCents: [1_000, 300, 300] })).body.presetCents).toEqual([
    300, 1_000,
  ]);
  expect((await settings({ presetCents: [99] })).body.error).toBe(
    'A preset must be from $1.00 to $500.00, like any tip.',
  );
  expect((await settings({ presetCents: [1, 2, 3, 4, 5, 6, 7].map((n) => n * 100) })).status).toBe(
    400,
  );
  // A limit can still be moved past a preset, which the page then leaves out.
  expect((await settings({ minDonationCents: 400 })).status).toBe(200);

  const show = await app.visitor().api('GET /api/public/show');
  expect(show.settings).toMatchObject({ presetCents: [300, 1_000], minMessageStars: 1 });
  expect(show.tiers.map(({ name }) => name)).toEqual(['Cheer', 'Applause', 'Ovation']);
});

test.each(['bannerUrl', 'streamUrl'])('%s takes only https, and can be removed', async (field) => {
  const save = (url) => owner.attempt('PUT /api/organizations/current', { body: { [field]: url } });
  for (const url of ['http://example.com/a', 'javascript:alert(1)', '//example.com'])
    expect((await save(url)).body.error).toMatch(/starts with https:\/\//);
  expect((await save('https://example.com/a')).body.organization[field]).toBe(
    'https://example.com/a',
  );
  expect((await save('')).body.organization[field]).toBeNull();
});

describe.each(['wallet', 'card'])('a message by %s', (way) => {
  async function send(stars, length, anonymous = false) {
    const gift = { message: 'é'.repeat(length), anonymous };
    if (way === 'card') return tip({ ...gift, amountCents: anonymous ? stars * 2 : stars });
    const viewer = await app.as('viewer', { stars: 5_000 });
    return viewer.attempt('POST /api/stars/send', { body: { ...gift, guestId: guest.id, stars } });
  }

  test("is held to the minimum and to its tier's length, by what the guest gets", async () => {
    expect((await send(100, 500)).status).toBe(200);
    const [cheer, applause, ovation] = (await owner.api('GET /api/overlay/state')).design.tiers;
    const tiers = [
      { ...cheer, maxMessageLength: 20 },
      { ...applause, maxMessageLength: 900 },
      ovation,
    ];
    await owner.api('PUT /api/admin/overlay/design', { body: { tiers } });
    await settings({ minMessageStars: 200 });

    const needsMore = {
      code: 'message_needs_stars',
      error: 'A message needs a gift of at least 200 stars.',
    };
    expect((await send(199, 1)).body).toMatchObject(needsMore);
    expect((await send(199, 1, true)).body).toMatchObject(needsMore);
    expect((await send(499, 21)).body.error).toBe(
      'The message is too long: at most 20 characters.',
    );
    expect((await send(500, 501)).body.error).toBe(
      'The message is too long: at most 500 characters.',
    );
    for (const [stars, length] of [
      [199, 0],
      [200, 20],
      [500, 500],
    ])
      expect((await send(stars, length)).status).toBe(200);
  });
});

describe('covering the card fee', () => {
  async function totals() {
    await app.idle();
    const { shows, allTime } = await owner.api('GET /api/admin/shows');
    const { report } = await owner.api('GET /api/admin/shows/{id}/report', { params: shows[0] });
    expect(allTime.coveredFeeCents).toBe(report.totals.coveredFeeCents);
    return report.totals;
  }

  test('is refused at another figure than was shown', async () => {
    expect(await tip({ coverFee: true, expectedFeeCents: 45 })).toMatchObject({
      status: 409,
      body: {
        code: 'price_changed',
        error: 'The card fee has changed: covering it now adds $0.46.',
      },
    });
    expect(app.host.stripe.checkouts.all()).toEqual([]);
  });

  test('leaves the whole tip, buys no stars, stands apart in the books and is refunded last', async () => {
    const { orderId } = await app.tip(guest.id, { coverFee: true, expectedFeeCents: 46 });
    const params = { id: orderId };
    expect(await totals()).toMatchObject({
      stars: 500,
      paidCents: 546,
      coveredFeeCents: 46,
      netCents: 500,
    });
    expect((await owner.api('GET /api/admin/orders/{id}', { params })).order).toMatchObject({
      amountCents: 546,
      coveredFeeCents: 46,
      receivedStars: 500,
    });
    const { shows } = await owner.api('GET /api/admin/shows');
    const { csv } = await owner.api('GET /api/admin/shows/{id}/report/export', {
      params: shows[0],
    });
    expect(csv).toMatch(/Of which fees covered by tippers,+0\.46/);
    const { transactions } = await owner.api('GET /api/stars/admin/transactions');
    expect(transactions.find(({ type }) => type === 'PURCHASE')).toMatchObject({
      details: 'Card tip of $5.46, of which $0.46 covers the card fee',
      metadata: { amountCents: 546, coveredFeeCents: 46 },
    });

    for (const [amountCents, stars, coveredFeeCents] of [
      [250, 250, 46],
      [260, 0, 36],
      [36, 0, 0],
    ]) {
      await owner.api('POST /api/admin/orders/{id}/refund', { params, body: { amountCents } });
      expect(await totals()).toMatchObject({ stars, coveredFeeCents });
      expect((await guestNow(app, guest)).accumulatedStars).toBe(stars);
    }
    expect(await auditProblems(app)).toEqual([]);
  });
});
