import { auditProblems, give, ledgerOf } from '../../test/books';
import { useApp } from '../../test/use-app';
import { walkLedger } from '../store/entities/entries';
import { take } from '../store/query';

const app = useApp();

async function showIn(currency) {
  const owner = await app.owner();
  await owner.api('PUT /api/settings/locale', { body: { currency } });
  return { owner, guest: await app.hostingGuest('Ada') };
}

async function reportOf(owner) {
  await app.idle();
  const [params] = (await owner.api('GET /api/admin/shows')).shows;
  const { report } = await owner.api('GET /api/admin/shows/{id}/report', { params });
  const { csv } = await owner.api('GET /api/admin/shows/{id}/report/export', { params });
  return { ...report, csv };
}

test.each([
  // Each tips 1,000 minor units, gets 400 back, and pays the guest for the rest.
  { currency: 'eur', atStripe: 1_000, stars: 1_000, fee: 40, paid: '€6.00', cell: '10.00' },
  { currency: 'jpy', atStripe: 1_000, stars: 1_000, fee: 36, paid: '¥600', cell: '1000' },
  { currency: 'isk', atStripe: 100_000, stars: 1_000, fee: 59, paid: 'ISK\u00a0600', cell: '1000' },
  { currency: 'dkk', atStripe: 1_000, stars: 100, fee: 329, paid: 'DKK\u00a06.00', cell: '10.00' },
])('a tip in $currency is right from checkout to statement', async (expected) => {
  const { currency, atStripe } = expected;
  const { owner, guest } = await showIn(currency);
  const { orderId } = await app.tip(guest.id, { amountCents: 1_000, expectedCurrency: currency });
  const checkout = () => app.host.stripe.checkoutOf(orderId);
  expect(checkout().session).toMatchObject({ currency, amount_total: atStripe });
  expect(await app.alerts()).toMatchObject([{ stars: expected.stars }]);

  const { order } = await owner.api('POST /api/admin/orders/{id}/refund', {
    params: { id: orderId },
    body: { amountCents: 400 },
  });
  expect(checkout().charge.amount_refunded).toBe(atStripe * 0.4);
  expect(order).toMatchObject({ reversedCents: 400, refundableCents: 600 });

  const { totals, csv } = await reportOf(owner);
  expect(totals).toMatchObject({ paidCents: 1_000, reversedCents: 400, guestCents: 600 });
  expect(totals.estimatedCardFeeCents).toBe(expected.fee);
  expect(csv).toContain(`Stars,${currency.toUpperCase()},`);
  expect(csv).toContain(`Card payments,1,,${expected.cell},`);

  const paying = { params: guest, body: {} };
  const { statement } = await owner.api('POST /api/guests/{id}/clear-stars', paying);
  expect(statement.amountCents).toBe(600);
  const ledger = await ledgerOf(app);
  expect(ledger[0].details).toContain(`Paid ${expected.paid} to Ada`);
  const { activity } = await owner.api('GET /api/admin/activity');
  const moneyLog = activity.filter(({ area }) => area === 'money');
  expect(moneyLog).toHaveLength(2);
  const said = JSON.stringify([ledger, csv, moneyLog]);
  expect(said).not.toMatch(/\$|dollar|usd/i);
  expect((await take(walkLedger())).map((entry) => entry.currency)).toEqual(
    Array(4).fill(currency),
  );
  expect(await auditProblems(app)).toEqual([]);
});

test('a chargeback in krónur takes what Stripe counts in hundredths', async () => {
  const { owner, guest } = await showIn('isk');
  const { orderId } = await app.tip(guest.id, { amountCents: 1_000 });
  await app.host.stripe.dispute(orderId, 'lost', 25_000);
  expect((await reportOf(owner)).totals).toMatchObject({ reversedCents: 250, stars: 750 });
});

test('stars bought in dong are worth a dong each, given or unspent', async () => {
  const { owner, guest } = await showIn('vnd');
  const viewer = await app.as('viewer');
  await app.buyStars(viewer);
  await give(viewer, guest, 30_000);
  expect(await reportOf(owner)).toMatchObject({
    totals: { paidCents: 110_000, guestCents: 30_000 },
    liability: { stars: 70_000, cents: 70_000 },
  });
});

test('a new card fee estimate alters no past figure, nor the audit', async () => {
  const { owner, guest } = await showIn('usd');
  await app.tip(guest.id, { amountCents: 1_000 });
  const body = { basisPoints: 150, fixedCents: 25 };
  expect(await owner.api('PUT /api/settings/card-fee', { body })).toEqual(body);
  expect((await reportOf(owner)).totals.estimatedCardFeeCents).toBe(59);

  await app.tip(guest.id, { amountCents: 1_000 });
  expect((await reportOf(owner)).totals.estimatedCardFeeCents).toBe(59 + 40);
  expect(await auditProblems(app)).toEqual([]);
  expect((await owner.api('GET /api/admin/activity')).activity[0].summary).toBe(
    'Changed the card fee estimate from 2.9% + $0.30 to 1.5% + $0.25',
  );
});
