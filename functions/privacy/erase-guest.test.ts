import { auditProblems, give } from '../../test/books';
import { startPoll, startRound } from '../../test/contests';
import { amounts, bucketFiles, erase, placesWith } from '../../test/erasure';
import { batchFor, onboard } from '../../test/payouts';
import { Receiver } from '../../test/receiver';
import { draftShow } from '../../test/shows';
import { upload } from '../../test/upload';
import { useApp } from '../../test/use-app';

const app = useApp();
const HERS = /marigold|thorne|beekeeper/i;
let owner;

beforeEach(async () => void (owner = await app.owner()));

const deleted = async (search) =>
  (await owner.api('GET /api/admin/deleted-guests', { query: { search } })).guests;

test("a guest is erased once paid: names, email, bio, picture and Stripe's account", async () => {
  const receiver = await Receiver.start();
  receiver.answer = () => ({ status: 500 });
  await owner.api('POST /api/admin/webhooks', { body: { url: receiver.url } });
  const uploadId = await upload(app, 'image', 'avatar.png');
  const { url: avatarUrl } = await owner.api('POST /api/images', { body: { uploadId } });
  const guest = await app.hostingGuest({
    name: 'Marigold',
    email: 'marigold@example.com',
    avatarUrl,
  });
  const rival = await app.hostingGuest('Ben');
  const params = { id: guest.id };
  const viewer = await app.as('viewer', { stars: 1_000 });
  await owner.api('PATCH /api/guest-history/{id}/profile', {
    params,
    body: { bio: 'A beekeeper' },
  });
  await startRound(app, [guest, rival]);
  await startPoll(app, { options: ['Marigold', 'Ben'] });
  await give(viewer, guest, 500, { message: 'Bravo' });
  await viewer.api('POST /api/stars/send', { body: { recipient: 'panel', stars: 10 } });
  const tip = await app.tip(guest.id);
  await owner.api('POST /api/admin/outside-tips', {
    body: { guestId: guest.id, stars: 5, source: 'Cash', name: 'Zoë' },
  });
  await owner.api('PUT /api/guests/{id}', {
    params,
    body: { name: 'M. Thorne', sharePercent: 70 },
  });
  await owner.api('POST /api/admin/orders/{id}/refund', {
    params: { id: tip.orderId },
    body: { amountCents: 100 },
  });
  await draftShow(app, [guest, rival]);
  await onboard(app, guest);
  await app.idle();
  await owner.api('POST /api/shows/end');

  await expect(erase(app, 'guests', guest.id)).rejects.toThrow('M. Thorne is still owed');
  await owner.api('POST /api/admin/payouts', { body: await batchFor(app) });
  await owner.api('POST /api/admin/books/jobs', { body: { kind: 'guest-totals' } });
  const before = await amounts(app);
  expect((await placesWith(app, HERS)).length).toBeGreaterThan(15);

  expect(await erase(app, 'guests', guest.id)).toMatchObject({ status: 'done' });
  await receiver.stop();
  expect(await placesWith(app, /marigold|thorne|beekeeper|augusta|guest@example/i)).toEqual([]);
  expect([...(await bucketFiles(app)).keys()].filter((path) => path.includes(uploadId))).toEqual(
    [],
  );
  expect(await amounts(app)).toEqual(before);
  expect((await owner.api('GET /api/guests')).guests).toMatchObject([{ name: 'Ben' }]);

  await app.host.stripe.refund(tip.orderId);
  expect(await placesWith(app, HERS)).toEqual([]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a guest who was deleted earlier is found by name or email, until erased', async () => {
  const { id } = await app.hostingGuest({ name: 'Marigold', email: 'bees@example.com' });
  expect(await deleted('marigold')).toEqual([]);
  await owner.api('DELETE /api/guests/{id}', { params: { id } });
  expect([await deleted('MARI'), await deleted('bees@')]).toMatchObject([[{ id }], [{ id }]]);
  await erase(app, 'guests', id);
  expect([await deleted(''), await placesWith(app, HERS)]).toEqual([[], []]);
});
