import assert from 'node:assert/strict';
import type { App, Person } from '../app';
import { batchFor, onboard } from '../payouts';

/** Pays a guest by hand and by a transfer, whose reversal the webhook books. */
export async function payGuests({
  app,
  owner,
  guest,
}: {
  app: App;
  owner: Person;
  guest: { id: string };
}) {
  const params = { id: guest.id };
  const { stripe } = app.host;
  await app.tip(guest.id);
  await owner.api('PUT /api/guests/{id}', { params, body: { sharePercent: 50 } });
  const query = await onboard(app, guest);
  await app.visitor().api('GET /api/guest/account', { query });
  await stripe.balance.add({ type: 'topup', amount: 100_000, currency: 'usd' });

  const picks = { includeFlagged: true };
  const { outcomes } = await owner.api('POST /api/admin/transfers', {
    body: await batchFor(app, picks),
  });
  assert(outcomes.some(({ statement }) => statement?.transfer?.status === 'paid'));
  await stripe.connect.reverse(guest.id);
  await owner.api('POST /api/admin/payouts', { body: await batchFor(app, picks) });
  await owner.api('DELETE /api/admin/guests/{id}/account', { params });
}
