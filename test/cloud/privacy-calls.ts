import assert from 'node:assert/strict';
import type { App, Person } from '../app';
import { erase } from '../erasure';
import { upload } from '../upload';

/** Erases one person of each kind, with the files that only an erasure may delete. */
export async function erasePeople({ app, owner }: { app: App; owner: Person }) {
  const uploadId = await upload(app, 'image', 'avatar.png');
  const { url: avatarUrl } = await owner.api('POST /api/images', { body: { uploadId } });
  const guest = await app.hostingGuest({ name: 'Leaver', avatarUrl });
  const viewer = await app.as('viewer');
  await viewer.api('PUT /api/users/me/erasure', { body: { requested: true } });
  await owner.api('DELETE /api/admin/users/{id}/erasure', { params: { id: viewer.id } });
  const { orderId } = await app.tip(guest.id);
  await owner.api('POST /api/admin/orders/search', { body: { email: 'payer@example.com' } });
  const body = { guestId: guest.id, stars: 5, source: 'Cash', name: 'Leaver' };
  const { transaction } = await owner.api('POST /api/admin/outside-tips', { body });
  await owner.api('POST /api/admin/outside-tips/{id}/void', { params: { id: transaction.id } });
  await app.host.stripe.refund(orderId);
  await app.idle();

  const people = {
    users: viewer.id,
    orders: orderId,
    'outside-tips': transaction.id,
    guests: guest.id,
  };
  for (const [subject, id] of Object.entries(people))
    assert.equal((await erase(app, subject as keyof typeof people, id)).status, 'done');
}
