import { give } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner, guest;

async function credits() {
  await app.idle();
  const query = { key: (await app.overlay()).key };
  const { supporters } = await app.visitor().api('GET /api/overlay/credits', { query });
  return supporters.map(({ name, stars }) => `${name} ${stars}`);
}

beforeEach(async () => {
  [owner, guest] = [await app.owner(), await app.hostingGuest('Ada')];
});

test('the credits list all who may be named, outlast End Show, and start afresh', async () => {
  const named = (name) => app.as('viewer', { name, stars: 1_000 });
  await give(await named('Troll'), guest, 900);
  await give(await named('Zoë'), guest, 5);
  await give(await named('Shy'), guest, 50, { anonymous: true });
  await app.tip(guest.id, { name: 'Spam King', amountCents: 100 });
  await app.idle();
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  await app.tip(guest.id, { name: 'Unreviewed', amountCents: 200 });
  expect(await credits()).toEqual(['Troll 900', 'Spam King 100', 'Zoë 5']);

  await owner.api('POST /api/monitor/bans', { body: { seq: 1 } });
  await owner.api('POST /api/filters', { body: { word: 'spam' } });
  await owner.api('POST /api/shows/end');
  expect(await credits()).toEqual(['**** King 100', 'Zoë 5']);

  await app.hostingGuest('Bo');
  expect(await credits()).toEqual([]);
});
