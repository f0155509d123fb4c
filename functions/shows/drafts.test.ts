import { limits } from '#shared/limits';
import { give, statusCounts, times } from '../../test/books';
import { addGuests, draftShow, goLive, publicShow } from '../../test/shows';
import { interceptTable, namedError } from '../../test/table-faults';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner, ada, bo, cy;

const start = ({ id }) => owner.attempt('POST /api/admin/shows/{id}/start', { params: { id } });
const edit = ({ id }, body) =>
  owner.attempt('PATCH /api/admin/drafts/{id}', { params: { id }, body });
const drafts = async () => (await owner.api('GET /api/admin/drafts')).drafts;
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const namesOf = ({ guests }) => guests.map(({ name }) => name);
const appearances = async () =>
  (await owner.api('GET /api/guest-history/with-stats', { query: { showAll: 'true' } })).guests.map(
    (guest) => guest.appearances,
  );

beforeEach(async () => {
  owner = await app.owner();
  [ada, bo, cy] = await addGuests(app, 'Ada', 'Bo', 'Cy');
});

test('a draft opens no tipping, and goes live with its title, seats and goal', async () => {
  const draft = await draftShow(app, [cy, bo, ada], { title: 'Episode 2', goalStars: 900 });
  const viewer = await app.as('viewer', { stars: 10 });
  await expect(give(viewer, ada, 1)).rejects.toThrow('not on the show');
  expect((await owner.api('GET /api/admin/shows')).shows).toEqual([]);
  await owner.api('DELETE /api/guests/{id}', { params: { id: bo.id } });

  await start(draft);
  await give(viewer, ada, 7);
  const live = await publicShow(app);
  expect(live.show).toMatchObject({ id: draft.id, title: 'Episode 2', stars: 7, goalStars: 900 });
  expect(namesOf(live)).toEqual(['Cy', 'Ada']);
  expect(await drafts()).toEqual([]);
  await app.hostingGuest('Di');
  expect(namesOf(await publicShow(app))).toEqual(['Cy', 'Ada', 'Di']);

  expect((await edit(draft, { title: 'Late' })).body.code).toBe('show_started');
  await owner.api('POST /api/shows/end');
  expect((await start(draft)).body.code).toBe('show_ended');
});

test('of two drafts started at once one goes live, and a second press of it changes nothing', async () => {
  const both = [await draftShow(app, [ada]), await draftShow(app, [bo])];
  expect(statusCounts(await times(4, (index) => start(both[index % 2])))).toEqual({
    200: 2,
    409: 2,
  });
  expect((await owner.api('GET /api/admin/shows')).shows).toHaveLength(1);
  expect((await appearances()).sort()).toEqual([0, 0, 1]);
  expect(await drafts()).toHaveLength(1);
});

test('50 guests go on air at once, and End Show records appearances that a failure cut short', async () => {
  const more = await addGuests(app, ...Array.from({ length: 47 }, (_, index) => `Guest ${index}`));
  const draft = await draftShow(app, [ada, bo, cy, ...more]);
  let commits = 0;
  const restore = interceptTable((call) =>
    call.input.TransactItems && ++commits === 2
      ? Promise.reject(namedError('InternalServerError'))
      : call.send(),
  );
  expect((await start(draft).finally(restore)).status).toBe(503);
  expect((await publicShow(app)).guests.map(({ id }) => id)).toEqual(draft.guestIds);

  await owner.api('POST /api/shows/end');
  expect(await appearances()).toEqual(Array(limits.guestsInShow).fill(1));
});

test("an edit from an older form keeps another admin's changes", async () => {
  const draft = await draftShow(app, [ada, bo]);
  const guestIdsBefore = draft.guestIds;
  await edit(draft, { title: 'Theirs', guestIds: [ada.id], guestIdsBefore });
  const { body } = await edit(draft, {
    goalStars: 5,
    guestIds: [cy.id, bo.id, ada.id],
    guestIdsBefore,
  });
  expect(body.show).toMatchObject({ title: 'Theirs', goalStars: 5, guestIds: [cy.id, ada.id] });
});

test('a draft names what is wrong with it, and only so many can wait', async () => {
  await expect(draftShow(app, [ada], { title: ' ' })).rejects.toThrow('Title is required');
  await expect(draftShow(app, [ada, ada])).rejects.toThrow('only one seat');
  await expect(draftShow(app, [{ id: 'nobody' }])).rejects.toThrow('was not found');
  for (let count = 0; count < limits.drafts; count++) await draftShow(app, []);
  await expect(draftShow(app, [])).rejects.toThrow('At most 20 drafts');
  await owner.api('DELETE /api/admin/drafts/{id}', { params: { id: (await drafts())[0].id } });
  expect(await drafts()).toHaveLength(limits.drafts - 1);
});

test('shows are listed by their start, and can be named afterwards', async () => {
  const later = await draftShow(app, [ada], { title: 'Drafted first' });
  await app.hostingGuest('Di');
  const { show } = await owner.api('POST /api/shows/end');
  await start(later);
  await owner.api('PATCH /api/admin/shows/{id}', {
    params: { id: show.id },
    body: { title: 'Pilot' },
  });
  await owner.api('PATCH /api/admin/shows/{id}', {
    params: { id: later.id },
    body: { goalStars: 5 },
  });

  const { shows } = await owner.api('GET /api/admin/shows');
  expect(shows.map(({ title }) => title)).toEqual(['Drafted first', 'Pilot']);
  expect((await publicShow(app)).show.goalStars).toBe(5);
  const stale = await owner.attempt('POST /api/shows/end', { body: { showId: show.id } });
  expect(stale.body.code).toBe('other_show');
});

test('visitors are told of the announced draft that starts next', async () => {
  await draftShow(app, [ada], { title: 'Private', startsAt: inHours(1) });
  await draftShow(app, [ada], { title: 'Forgotten', startsAt: inHours(-30), announced: true });
  expect((await publicShow(app)).next).toBeNull();

  await draftShow(app, [ada], { title: 'Later', startsAt: inHours(50), announced: true });
  const startsAt = inHours(2);
  await edit(await draftShow(app, [bo, ada], { title: 'Sooner', startsAt }), { announced: true });
  const { next } = await publicShow(app);
  expect([next.title, next.startsAt, namesOf(next)]).toEqual(['Sooner', startsAt, ['Bo', 'Ada']]);
});

test('no viewer learns of a private draft or an unlisted guest before they are on air', async () => {
  const viewer = await app.as('viewer', { stars: 10 });
  const socket = await viewer.socket();
  const { guest } = await owner.api('POST /api/guests', {
    body: { name: 'Secret Star', unlisted: true },
  });
  await draftShow(app, [guest], { title: 'Secret Finale' });
  await draftShow(app, [ada, guest], { announced: true });
  await owner.api('PUT /api/guests/{id}', {
    params: { id: guest.id },
    body: { name: guest.name, email: 'a@example.com' },
  });
  await app.idle();
  await socket.flush();

  const gift = { guestId: guest.id, stars: 1, amountCents: 500, name: 'Zoë' };
  const replies = await Promise.all([
    viewer.attempt('GET /api/public/show'),
    viewer.attempt('GET /api/overlay/state'),
    viewer.attempt('GET /api/guests', { query: { search: 'sec' } }),
    viewer.attempt('GET /api/guest-history/with-stats', { query: { showAll: 'true' } }),
    viewer.attempt('GET /api/guest-history/{id}/history', { params: { id: guest.id } }),
    viewer.attempt('POST /api/stars/send', { body: gift }),
    viewer.attempt('POST /api/public/donations', { body: gift }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 404, 404, 404]);
  expect(JSON.stringify([replies.map(({ body }) => body), socket.events])).not.toMatch(/secret/i);

  await goLive(app, [guest]);
  await owner.api('POST /api/shows/end');
  expect(namesOf(await viewer.api('GET /api/guests'))).toContain('Secret Star');
  expect(namesOf((await publicShow(app)).next)).toEqual(['Ada', 'Secret Star']);
});
