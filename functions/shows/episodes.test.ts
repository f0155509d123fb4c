import { auditProblems, give } from '../../test/books';
import { addGuests, draftShow, earningsOf, goLive, publicShow, scores } from '../../test/shows';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { lineupSlot } from '../store/entities/shows';
import { atomically } from '../store/transaction';

const app = useApp();
let owner, viewer, ada, bo, first;

const end = (body = {}) => owner.api('POST /api/shows/end', { body });
const monitor = () =>
  owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
const pending = async () => (await app.idle(), owner.api('GET /api/monitor/pending'));
const approve = ({ id }) => owner.api('POST /api/monitor/approve/{id}', { params: { id } });
const allowLateTips = () => owner.api('PUT /api/settings/donations', { body: { lateTipDays: 2 } });
const textsOf = (list) => list.map(({ message }) => message);
const starsIn = async ({ id }) =>
  (await app.idle(), await owner.api('GET /api/admin/shows/{id}/report', { params: { id } })).report
    .totals.stars;
const checkout = async (message) => {
  const body = { guestId: ada.id, amountCents: 500, name: 'Zoë', message };
  return (await app.visitor().api('POST /api/public/donations', { body })).url;
};

/** What an overlay that has played nothing would play now. */
async function playable() {
  const alerts = await app.alerts();
  const { controls } = await owner.api('GET /api/overlay/state');
  return textsOf(alerts.filter(({ seq }) => seq > controls.clearedThroughSeq));
}

beforeEach(async () => {
  [owner, viewer] = [await app.owner(), await app.as('viewer', { stars: 10_000 })];
  [ada, bo] = await addGuests(app, 'Ada', 'Bo');
  first = await goLive(app, [ada, bo]);
});
afterEach(async () => expect(await auditProblems(app)).toEqual([]));

test('a score starts at zero, falls with a refund, and stays through a payout', async () => {
  await give(viewer, ada, 5_900);
  const second = await goLive(app, [ada, bo]);
  expect(await scores(app)).toEqual([0, 0]);

  const socket = await owner.socket();
  await give(viewer, ada, 40);
  expect((await socket.next('totals')).totals).toMatchObject({
    showId: second.id,
    guests: { [ada.id]: 5_940 },
    guestShowStars: { [ada.id]: 40 },
  });
  await app.host.stripe.refund((await app.tip(bo.id)).orderId, 200);
  const { guest } = await owner.api('POST /api/guests/{id}/clear-stars', {
    params: { id: ada.id },
  });
  expect(guest).toMatchObject({ accumulatedStars: 0, showStars: 40 });
  expect(await scores(app)).toEqual([40, 300]);
});

test('visitors see top supporters only if the producer shows them, masked and without the banned', async () => {
  await app.tip(ada.id, { name: 'Rude Darn' });
  await give(viewer, ada, 900);
  expect((await publicShow(app)).topSupporters).toEqual([]);

  await owner.api('PUT /api/admin/overlay/design', { body: { showTopSupporters: true } });
  await owner.api('POST /api/filters', { body: { word: 'darn' } });
  await owner.api('POST /api/monitor/bans', { body: { seq: 2 } });
  expect((await publicShow(app)).topSupporters).toEqual([{ name: 'Rude ****', stars: 500 }]);
});

test('nothing of one show airs in the next, yet it counts and its guest reads it', async () => {
  await give(viewer, ada, 1, { message: 'Queued' });
  const unpaid = await checkout('Paid late');
  await app.idle();
  await app.host.stream.pause();
  await give(viewer, ada, 2, { message: 'Unfolded' });
  await monitor();
  await give(viewer, ada, 4, { message: 'Held' });
  await goLive(app, [ada]);
  app.host.stream.resume();
  await app.pay(unpaid);

  const { pendingEmits, earlier } = await pending();
  expect([pendingEmits, textsOf(earlier)]).toEqual([[], ['Held', 'Paid late']]);
  for (const gift of earlier) await approve(gift);
  expect(await playable()).toEqual([]);
  expect((await owner.api('GET /api/monitor/messages')).messages).toEqual([]);
  expect([await scores(app), await starsIn(first)]).toEqual([[0], 507]);
  expect(textsOf((await earningsOf(app, ada)).messages).sort()).toEqual([
    'Held',
    'Paid late',
    'Queued',
    'Unfolded',
  ]);

  await owner.api('POST /api/monitor/replay', { body: { seq: 1 } });
  expect(await playable()).toEqual(['Queued']);
});

test('a tip paid after End Show airs, until a first guest starts the next show', async () => {
  const unpaid = await checkout('Just in time');
  await end();
  await app.pay(unpaid);
  expect(await playable()).toEqual(['Just in time']);
  await app.hostingGuest('Cy');
  expect(await playable()).toEqual([]);
});

test('a fold that the start of a show overtakes airs nothing in it', async () => {
  const { id } = await draftShow(app, [ada]);
  await app.idle();
  await app.host.stream.pause();
  await give(viewer, ada, 1, { message: 'Too late' });
  await end();
  let overtaken = false;
  const restore = interceptTable(async (call) => {
    if (!overtaken && JSON.stringify(call.input.TransactItems ?? []).includes('#FEED')) {
      overtaken = true;
      await owner.api('POST /api/admin/shows/{id}/start', { params: { id } });
    }
    return call.send();
  });
  app.host.stream.resume();
  await app.idle().finally(restore);
  expect([overtaken, await playable()]).toEqual([true, []]);
});

test('End Show counts what is pending and queued, and settles it if asked', async () => {
  const source = { params: { source: 'main' }, query: { key: (await app.overlay()).key } };
  for (const stars of [1, 2, 3, 4]) await give(viewer, ada, stars);
  await monitor();
  await give(viewer, ada, 1, { message: 'Held' });
  await app.idle();
  await app
    .visitor()
    .api('PUT /api/overlay/sources/{source}', { ...source, body: { cursor: 1, played: [[3, 3]] } });
  expect(await owner.api('GET /api/shows/loose-ends')).toEqual({
    showId: first.id,
    pending: 1,
    queued: 2,
  });

  await end({ showId: first.id, rejectPending: true, clearQueue: true });
  expect(await owner.api('GET /api/shows/loose-ends')).toEqual({
    showId: null,
    pending: 0,
    queued: 0,
  });
  expect(await playable()).toEqual([]);
});

test('a late tip counts toward its show, plays no alert, and reaches the guest once approved', async () => {
  await owner.api('PUT /api/guests/{id}/hosting', {
    params: { id: ada.id },
    body: { hosting: false },
  });
  await end();
  await expect(give(viewer, ada, 1)).rejects.toThrow('not on the show');
  expect((await publicShow(app)).late).toBeNull();

  await allowLateTips();
  await owner.api('POST /api/filters', { body: { word: 'darn' } });
  await give(viewer, ada, 20, { message: 'Darn good' });
  await monitor();
  await app.tip(ada.id, { message: 'From the replay' });
  await app.tip(bo.id);
  expect(textsOf((await earningsOf(app, ada)).messages)).toEqual(['**** good']);
  const { pendingEmits } = await pending();
  expect(pendingEmits).toMatchObject([{ message: 'From the replay', offAir: true }]);
  await approve(pendingEmits[0]);

  expect(textsOf((await earningsOf(app, ada)).messages)).toEqual(['From the replay', '**** good']);
  expect([await app.alerts(), await starsIn(first)]).toEqual([[], 1_020]);
  expect((await publicShow(app)).late).toMatchObject({
    id: first.id,
    guests: [{ showStars: 520 }, { showStars: 500 }],
  });
});

test('late tips are for the guests of the last show, until its days are up or another is live', async () => {
  const [cy] = await addGuests(app, 'Cy');
  await allowLateTips();
  await goLive(app, [bo]);
  await expect(give(viewer, ada, 1)).rejects.toThrow('not on the show');
  await end();
  await give(viewer, bo, 1);
  for (const guest of [ada, cy])
    await expect(give(viewer, guest, 1)).rejects.toThrow('not on the show');

  await atomically(async (tx) => {
    const lineup = await tx.read(lineupSlot());
    const endedAt = new Date(Date.now() - 2 * 86_400_000).toISOString();
    tx.save(lineupSlot(), { ...lineup, last: { ...lineup.last, endedAt } });
  });
  await expect(give(viewer, bo, 1)).rejects.toThrow('not on the show');
  expect((await publicShow(app)).late).toBeNull();
});

test("a guest's page goes through aired, shared and late messages, each once", async () => {
  await give(viewer, ada, 1, { message: 'Own' });
  await give(viewer, {}, 2, { recipient: 'panel', message: 'Shared' });
  await allowLateTips();
  await app.idle();
  await end();
  await app.host.stream.pause();
  const late = Array.from({ length: 51 }, (_, index) => `Late ${index}`);
  for (const message of late) await give(viewer, ada, 1, { message });
  app.host.stream.resume();

  const page = await earningsOf(app, ada);
  const rest = await earningsOf(app, ada, page.resume);
  expect(textsOf([...page.messages, ...rest.messages])).toEqual([
    ...late.reverse(),
    'Shared',
    'Own',
  ]);
  expect(rest.resume).toBeUndefined();
});
