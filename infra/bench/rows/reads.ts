import pMap from 'p-map';
import { runMigrations } from '#functions/migrations/run';
import { App } from '../../../test/app';
import { itemsRead } from '../../../test/items-read';
import { range } from '../audience';
import { ratio, type Figure } from '../figure';
import { addGuests, addPaidShows, addUsers, addWalletEntries } from '../seed-history';

const GROWTH = 10;
const DAY_MS = 86_400_000;
const dayOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

const inTurn = (numbers: number[], add: () => Promise<unknown>): Promise<unknown> =>
  pMap(numbers, add, { concurrency: 1 });

/** Items read by each page's calls, before and after all that it lists has grown tenfold. */
export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start();
  await runMigrations();
  const [owner, viewer] = [await app.owner(), await app.as('viewer')];
  const [sought, regular] = [await app.hostingGuest('Sought'), await app.hostingGuest('Regular')];
  const { orderId } = await app.tip(sought.id);
  const showId = (await owner.api('GET /api/public/show')).show?.id;
  await owner.api('POST /api/shows/end');
  // A search by show reads whole minutes of the ledger, so the next show begins in another.
  await new Promise((resolve) => setTimeout(resolve, 60_000 - (Date.now() % 60_000)));
  await owner.api('PUT /api/guests/{id}/hosting', { params: regular, body: { hosting: true } });
  const { key } = await owner.api('POST /api/admin/guests/{id}/link', { params: regular });
  const [from, to] = [dayOf(Date.now() - 70 * DAY_MS), dayOf(Date.now() - 40 * DAY_MS)];

  const search = (query: object) => () => owner.api('GET /api/stars/admin/transactions', { query });
  const pages: Record<string, () => Promise<unknown>> = {
    "A viewer's history, 500 entries": () => viewer.api('GET /api/users/me/transactions'),
    'The users page, 300 users': () => owner.api('GET /api/admin/users'),
    'Payouts, 50 refunded tips': () => owner.api('GET /api/admin/payouts', { query: { page: 1 } }),
    'The shows list, 50 shows': () =>
      owner.api('GET /api/admin/shows', { query: { resume: 'start' } }),
    "A guest's earnings page, 50 shows": () =>
      pMap(['messages', 'statements', 'shows'] as const, (list) =>
        app.visitor().api('GET /api/guest/earnings', { query: { key, list } }),
      ),
    "A guest's statements, 50": () =>
      owner.api('GET /api/admin/guests/{id}/statements', {
        params: regular,
        query: { paged: 'true' },
      }),
    'Guests on air, among 200': () => viewer.api('GET /api/guest-history/with-stats'),
    'Outside tips, 20': () => owner.api('GET /api/admin/outside-tips'),
    'The staff log, 70 lines': () => owner.api('GET /api/admin/activity'),
    "A month's books, among 12": () => owner.api('GET /api/admin/books', { query: { from, to } }),
    'Ledger search by date': search({ from, to }),
    'Ledger search by guest': search({ guestId: sought.id }),
    'Ledger search by show': search({ showId }),
    'Ledger search by order': search({ orderId }),
  };

  async function readsAt(step: 0 | 1): Promise<number[]> {
    const added = (first: number): number[] =>
      range(step ? first * GROWTH : first).slice(step * first);
    await addWalletEntries(viewer.id, added(500));
    await addUsers(added(300));
    await addGuests(added(199));
    await addPaidShows(regular.id, added(50));
    await inTurn(added(50), async () =>
      app.host.stripe.refund((await app.tip(regular.id)).orderId),
    );
    const body = { guestId: regular.id, stars: 1, source: 'Cash', name: 'Demo Viewer' };
    await inTurn(added(20), () => owner.api('POST /api/admin/outside-tips', { body }));
    await inTurn(added(50), () =>
      owner.api('POST /api/admin/guests/{id}/link', { params: sought }),
    );
    await app.idle();
    // Entries were put into past months, which no route does.
    await owner.api('POST /api/admin/books/rebuild');
    await app.sweep();
    return pMap(Object.values(pages), (page) => page().then(() => itemsRead(page)), {
      concurrency: 1,
    });
  }

  const [small, large] = [await readsAt(0), await readsAt(1)];
  return Object.keys(pages).map((name, at) =>
    ratio(
      `${name}: at ten times the data`,
      { subject: large[at] ?? NaN, baseline: small[at] ?? NaN },
      'items',
      { atMost: 1.5 },
    ),
  );
}
