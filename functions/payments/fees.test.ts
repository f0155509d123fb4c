import { ledgerOf, times } from '../../test/books';
import { booksFor, travelTo } from '../../test/ledger-reading';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest;
beforeEach(async () => {
  await travelTo(app, '2031-01-10T12:00Z');
  guest = await app.hostingGuest();
  // Not the estimate's 2.9%, so that the two can be told apart.
  app.host.stripe.standing.pricing.basisPoints = 440;
});
afterEach(() => jest.useRealTimers());

const stripe = () => app.host.stripe;
const tip = () => app.tip(guest.id, { amountCents: 1_000 });
const callsTo = (name) => stripe().faults.calls.get(name) ?? 0;
const sessionReads = () => callsTo('GET /v1/checkout/sessions/{id}');
const reads = () => sessionReads() + callsTo('GET /v1/payment_intents/{id}');
async function fees() {
  const books = await booksFor(app, '2031-01-01', '2031-01-31');
  return [books.cardFeeCents, books.stillEstimatedPayments];
}

test('a fee that is known at once costs no further call, and adds no line to the list of transactions', async () => {
  const { orderId } = await tip();
  expect([await fees(), reads()]).toEqual([[74, 0], 1]);
  await stripe().resend(orderId);
  expect(await fees()).toEqual([74, 0]);
  expect((await ledgerOf(app)).map(({ metadata }) => metadata.kind)).toEqual(['gift', 'purchase']);
});

test('a fee that comes later costs one call, however often it is announced', async () => {
  stripe().standing.pricing.cardFees = 'later';
  const { orderId } = await tip();
  expect(await fees()).toEqual([59, 1]);
  await stripe().postFee(orderId);
  await app.idle();
  await stripe().webhooks.deliver(stripe().checkoutOf(orderId).events.slice(-1));
  expect([await fees(), reads(), sessionReads()]).toEqual([[74, 0], 2, 1]);
});

test('a return page that waits for the webhook costs no call', async () => {
  stripe().webhooks.mode = 'off';
  const params = { id: (await tip()).orderId };
  const status = async (query) =>
    (await app.visitor().api('GET /api/public/orders/{id}', { params, query })).order.status;
  expect([await status({ storedOnly: 'true' }), reads()]).toEqual(['open', 0]);
  expect([await status({}), reads()]).toEqual(['paid', 1]);
});

test('the sweep finds a fee whose event was lost, and gives up on one that never comes', async () => {
  await app.sweep();
  stripe().standing.pricing.cardFees = 'later';
  const [{ orderId }] = [await tip(), await tip()];
  stripe().webhooks.mode = 'off';
  await stripe().postFee(orderId);
  const sweepOn = (time) =>
    travelTo(app, time)
      .then(() => app.sweep())
      .then(reads);

  expect(await sweepOn('2031-01-10T12:30Z')).toBe(2);
  expect([await sweepOn('2031-01-10T13:30Z'), await fees()]).toEqual([4, [74 + 59, 1]]);
  expect([await sweepOn('2031-01-20T12:00Z'), await sweepOn('2031-03-20T12:00Z')]).toEqual([5, 5]);
});

test('a fee that Stripe bills apart stays an estimate, and is not asked for again', async () => {
  stripe().standing.pricing.cardFees = 'billed-apart';
  await tip();
  await travelTo(app, '2031-01-11T12:00Z');
  await app.sweep();
  expect([await fees(), reads()]).toEqual([[59, 1], 1]);
});

test("fees in another settlement currency are converted at Stripe's rate", async () => {
  stripe().standing.pricing.settlement = { currency: 'eur', rate: 0.8 };
  const { orderId } = await tip();
  await stripe().dispute(orderId, 'needs_response');
  // €8.00 × 4.4% + €0.30 is €0.65, and the dispute's fee is €15.
  expect(await booksFor(app, '2031-01-10')).toMatchObject({
    cardFeeCents: 81,
    disputeFeeCents: 1_875,
  });
});

test('an inquiry costs nothing, and a chargeback costs its fee once, even when it is won', async () => {
  const { orderId } = await tip();
  const seen = [];
  for (const status of ['warning_needs_response', 'needs_response', 'won']) {
    await stripe().dispute(orderId, status);
    await stripe().resend(orderId);
    const { disputeFeeCents, reversedCents } = await booksFor(app, '2031-01-10');
    seen.push([disputeFeeCents, reversedCents]);
  }
  expect(seen).toEqual([
    [0, 0],
    [1_500, 1_000],
    [1_500, 0],
  ]);
});

test('a key that may not read the balance still books payments, and their fees once it may', async () => {
  stripe().standing.forbidden = ['balance'];
  await times(3, tip);
  await app.sweep();
  await app.sweep();
  expect(await fees()).toEqual([177, 3]);
  expect((await (await app.owner()).api('GET /api/admin/set-up')).setUp.stripeRefusal).toBeNull();

  stripe().standing.forbidden = [];
  await (await app.owner()).api('POST /api/admin/books/rebuild');
  await app.sweep();
  expect(await fees()).toEqual([222, 0]);
});

test("earlier orders' fees are filled in a hundred to a call, a few calls a sweep, through an outage", async () => {
  stripe().standing.forbidden = ['balance'];
  await times(2, tip);
  stripe().standing.forbidden = [];
  await times(550, () =>
    stripe().balance.add({ type: 'contribution', amount: -1, currency: 'usd' }),
  );
  const pages = () => callsTo('GET /v1/balance_transactions');

  await app.sweep();
  expect([pages(), await fees()]).toEqual([5, [118, 2]]);
  stripe().faults.fail(429, { endpoint: 'balance_transactions', times: 10 });
  await app.sweep();
  stripe().faults.clear();
  const before = pages();
  await app.sweep();
  await app.sweep();
  expect([pages() - before, await fees(), reads()]).toEqual([1, [148, 0], 4]);
});
