import { useApp } from '../../test/use-app';

const app = useApp();
let guest, owner, query;

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  query = { key: (await app.overlay()).key };
});

async function orderOf({ orderId, secret }) {
  const address = { params: { id: orderId }, query: { secret } };
  return (await app.visitor().api('GET /api/public/orders/{id}', address)).order;
}

const openOverlay = (source = 'main') =>
  app.visitor().api('POST /api/overlay/sources/{source}', { params: { source }, query });

async function playAll() {
  const body = { cursor: (await app.alerts()).at(-1)?.seq ?? 0 };
  await app
    .visitor()
    .api('PUT /api/overlay/sources/{source}', { params: { source: 'main' }, query, body });
}

test("only a tip's own secret opens its receipt and airing, and a retry gets the same one", async () => {
  const body = { guestId: guest.id, amountCents: 500, name: 'Zoë' };
  const start = () =>
    app.visitor().api('POST /api/public/donations', { body, idempotencyKey: 'once' });
  const mine = await start();
  expect(await start()).toEqual(mine);
  await app.pay(mine.url);
  const other = await app.tip(guest.id);

  expect(await orderOf(mine)).toMatchObject({ airing: 'waiting', receiptUrl: expect.any(String) });
  for (const secret of [undefined, other.secret, mine.orderId]) {
    expect(Object.keys(await orderOf({ ...mine, secret })).sort()).toEqual([
      'kind',
      'processing',
      'reversedStars',
      'stars',
      'status',
    ]);
  }
  const elsewhere = [await app.alerts(), app.host.stripe.checkouts.all()];
  expect(JSON.stringify(elsewhere)).not.toContain(mine.secret);
});

test('a gift has aired once an overlay has shown it, and stays so', async () => {
  await openOverlay();
  const first = await app.tip(guest.id);
  await openOverlay('started later');
  expect((await orderOf(first)).airing).toBe('waiting');
  await playAll();
  const second = await app.tip(guest.id);
  expect([(await orderOf(first)).airing, (await orderOf(second)).airing]).toEqual([
    'aired',
    'waiting',
  ]);

  await owner.api('POST /api/monitor/air/{action}', { params: { action: 'clear' } });
  await playAll();
  expect([(await orderOf(first)).airing, (await orderOf(second)).airing]).toEqual([
    'aired',
    'waiting',
  ]);
});

test('a rejected or banned gift reads exactly as one that waits', async () => {
  await openOverlay();
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  const troll = app.visitor();
  async function trollTips() {
    const body = { guestId: guest.id, amountCents: 500, name: 'banned' };
    const checkout = await troll.api('POST /api/public/donations', { body });
    await app.pay(checkout.url);
    return checkout;
  }
  const [waits, rejected, approved] = [
    await app.tip(guest.id, { name: 'waits' }),
    await app.tip(guest.id, { name: 'rejected' }),
    await app.tip(guest.id, { name: 'approved' }),
  ];
  const beforeBan = await trollTips();
  await orderOf(approved);
  const { pendingEmits } = await owner.api('GET /api/monitor/pending');
  const idOf = (name) => pendingEmits.find((each) => each.name === name).id;
  await owner.api('POST /api/monitor/reject/{id}', { params: { id: idOf('rejected') } });
  await owner.api('POST /api/monitor/approve/{id}', { params: { id: idOf('approved') } });
  await owner.api('POST /api/monitor/bans', { body: { pendingId: idOf('banned') } });
  const afterBan = await trollTips();
  await playAll();

  const waiting = { ...(await orderOf(waits)), receiptUrl: expect.any(String) };
  expect(waiting.airing).toBe('waiting');
  for (const checkout of [rejected, beforeBan, afterBan])
    expect(await orderOf(checkout)).toEqual(waiting);
  expect((await orderOf(approved)).airing).toBe('aired');
});

test('a late tip has a receipt, and nothing to wait for', async () => {
  await owner.api('PUT /api/settings/donations', { body: { lateTipDays: 1 } });
  await owner.api('POST /api/shows/end');
  const order = await orderOf(await app.tip(guest.id));
  expect([order.airing, order.receiptUrl]).toEqual([undefined, expect.any(String)]);
});

test('a tip that is paid after the next show has started is not said to be waiting', async () => {
  const body = { guestId: guest.id, amountCents: 500, name: 'Zoë' };
  const tip = await app.visitor().api('POST /api/public/donations', { body });
  await owner.api('POST /api/shows/end');
  await app.hostingGuest('Grace');
  await app.pay(tip.url);

  const order = await orderOf(tip);
  expect([order.status, order.airing]).toEqual(['paid', undefined]);
});
