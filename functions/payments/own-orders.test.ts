import { auditProblems, balanceOf, give } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, owner, viewer;

beforeEach(async () => {
  [guest, owner] = [await app.hostingGuest('Ada'), await app.owner()];
  viewer = await app.as('viewer', { stars: 100 });
});

const startTip = (fields = {}) =>
  viewer.api('POST /api/stars/donations', {
    body: { guestId: guest.id, amountCents: 750, name: 'Typed Name', message: 'Hi', ...fields },
  });

test('a buyer sees a refund of their order, and only an admin its receipt', async () => {
  const params = { id: (await app.buyStars(viewer, { packageId: 'cheer' })).orderId };
  await app.host.stripe.refund(params.id, 110);
  await app.idle();

  const order = {
    kind: 'package',
    status: 'paid',
    stars: 500,
    reversedStars: 100,
    processing: false,
  };
  expect(await viewer.api('GET /api/stars/orders/{id}', { params })).toEqual({ order });
  expect(await app.visitor().api('GET /api/public/orders/{id}', { params })).toEqual({ order });
  expect((await owner.api('GET /api/admin/orders/{id}', { params })).order.receiptUrl).toMatch(
    /^https:.*receipts/,
  );
});

test("the store knows neither another viewer's order nor a tip", async () => {
  for (const id of [(await app.buyStars(owner)).orderId, (await startTip()).orderId, 'none']) {
    const { status } = await viewer.attempt('GET /api/stars/orders/{id}', { params: { id } });
    expect(status).toBe(404);
  }
});

test("a signed-in tip and its refund are in the viewer's history, and not in their wallet", async () => {
  await startTip({ message: 'Never paid' });
  const { orderId, url } = await startTip();
  await app.pay(url);
  await give(viewer, guest, 10);
  await app.host.stripe.refund(orderId, 200);
  await app.host.stripe.resend(orderId);
  await app.idle();

  const own = await viewer.api('GET /api/users/me/transactions');
  const lines = ({ transactions }) =>
    transactions.map(({ details, amount, metadata }) => [
      details,
      amount,
      metadata.cardTip && metadata.amountCents,
    ]);
  expect(lines(own)).toEqual([
    ['Refund: $2.00 of a tip for Ada', 0, -200],
    ['Sent 10 stars to Ada', -10, undefined],
    ['Card tip of $7.50. Sent 750 stars to Ada: Hi', 0, 750],
    ['Test stars', 100, undefined],
  ]);
  const second = await owner.api('GET /api/admin/users/{id}/transactions', {
    params: viewer,
    query: { page: '2', limit: '2' },
  });
  expect([lines(second), second.pagination.total]).toEqual([lines(own).slice(2), 4]);
  expect((await owner.api('GET /api/users/me/transactions')).transactions).toEqual([]);
  expect([await balanceOf(viewer), await auditProblems(app)]).toEqual([90, []]);
});

test("a signed-in tip's typed name is moderated, and a ban of its sender covers their wallet", async () => {
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  await app.pay((await startTip({ message: '' })).url);
  const [pending] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
  expect(JSON.stringify(pending)).toContain('Typed Name');

  await owner.api('POST /api/monitor/bans', { body: { pendingId: pending.id } });
  await give(viewer, guest, 10);
  expect(await app.alerts()).toEqual([]);
});
