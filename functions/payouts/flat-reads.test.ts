import { give } from '../../test/books';
import { linkOf } from '../../test/payouts';
import { itemsRead as countReads } from '../../test/items-read';
import { useApp } from '../../test/use-app';
import { runMigrations } from '../migrations/run';
import { appearanceSlot } from '../store/entities/guests';
import { statementSlot } from '../store/entities/statements';
import { overwrite } from '../store/table';

const app = useApp();
let owner, ada;
const page = (query = {}) => owner.api('GET /api/admin/payouts', { query: { page: 1, ...query } });

const itemsRead = (call) => app.idle().then(() => countReads(call));

async function addGuests(from, count) {
  const guests = Array.from({ length: count }, (_, at) => ({ name: `Guest ${from + at}` }));
  await owner.api('POST /api/guests/import', { body: { guests } });
}

beforeEach(async () => {
  await runMigrations();
  [owner, ada] = [await app.owner(), await app.hostingGuest('Ada')];
});

test('the payouts page reads no more for refunded tips and packages', async () => {
  await app.tip(ada.id);
  const before = await itemsRead(page);
  const buyer = await app.as('viewer');
  for (let count = 0; count < 3; count++) {
    await app.host.stripe.refund((await app.tip(ada.id)).orderId);
    await app.host.stripe.refund((await app.buyStars(buyer)).orderId);
  }
  expect(await itemsRead(page)).toBe(before);
});

test('of a long list it reads only the unsettled guests, and a search finds the rest', async () => {
  const ben = await app.hostingGuest('Ben');
  for (const { id } of [ada, ben]) await app.tip(id);
  await owner.api('POST /api/shows/end');
  await addGuests(0, 101);
  const before = await itemsRead(page);
  await addGuests(101, 200);
  expect(await itemsRead(page)).toBe(before);
  expect(await page({ page: 2, limit: 1 })).toMatchObject({
    due: [{ guest: { name: 'Ben' } }],
    summary: { amountCents: 1_000, guestsOwed: 2, listsEveryGuest: false },
  });

  await owner.api('POST /api/guests/{id}/clear-stars', { params: ben, body: {} });
  expect(await itemsRead(page)).toBeLessThan(before);
  expect((await page()).due).toHaveLength(1);
  expect((await page({ search: 'ben' })).due).toMatchObject([{ stars: 0 }]);
  expect((await owner.api('GET /api/admin/payouts')).due).toHaveLength(303);
});

test('planning a payout reads back only as far as the shows that are unpaid', async () => {
  await app.tip(ada.id);
  async function readWith(count) {
    for (let at = 0; at < count; at++) {
      const [id, date] = [`00${at}`, new Date(at * 1e9).toISOString()];
      await overwrite(appearanceSlot(ada.id, id), {
        id,
        guestId: ada.id,
        showId: id,
        date,
        notes: '',
      });
    }
    return itemsRead(() => owner.api('GET /api/admin/payouts/plan'));
  }
  expect(await readWith(30)).toBe(await readWith(120));
});

test("a guest's page reads as much for 260 shows as for 26, and its parts leave nothing out", async () => {
  await app.hostingGuest('Ben');
  const fan = await app.as('viewer', { stars: 100 });
  await give(fan, ada, 1, { message: 'Own' });
  await give(fan, {}, 2, { recipient: 'panel', message: 'Panel' });
  const key = await linkOf(app, ada);
  const part = (list, resume?) =>
    app.visitor().api('GET /api/guest/earnings', { query: { ...key, list, resume } });
  const lists = ['messages', 'statements', 'shows'];

  async function addShows(from, to) {
    for (let at = from; at < to; at++) {
      // These ids sort above the live show's, so its panel's message is in the last part.
      const [id, date] = [`z${at}`, new Date(at * 1e9).toISOString()];
      await overwrite(appearanceSlot(ada.id, id), {
        id,
        guestId: ada.id,
        showId: id,
        date,
        notes: '',
      });
      const figures = { stars: 1, valueCents: 1, sharePercent: 100, amountCents: 1 };
      const statement = { id, guestId: ada.id, guestName: 'Ada', paidAt: date, ...figures };
      await overwrite(statementSlot(statement), statement);
    }
    return itemsRead(() => Promise.all(lists.map((list) => part(list))));
  }
  const few = await addShows(0, 26);
  expect(await addShows(26, 260)).toBe(few);

  async function all(list, field, resume?) {
    const reply = await part(list, resume);
    return [...reply[field], ...(reply.resume ? await all(list, field, reply.resume) : [])];
  }
  expect((await all('messages', 'messages')).map(({ message }) => message)).toEqual([
    'Own',
    'Panel',
  ]);
  expect(await all('statements', 'statements')).toHaveLength(260);
  expect(await all('shows', 'appearances')).toHaveLength(261);
});
