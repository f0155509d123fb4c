import { defaultTheme } from '#shared/defaults';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner;
beforeEach(async () => (owner = await app.owner()));

test('a setting changes only the fields sent, reaches open pages and is logged', async () => {
  const socket = await (await app.as('viewer')).socket();
  const saved = await owner.api('PUT /api/settings/donation-overlay', {
    body: { soundsMuted: true },
  });

  expect(saved).toEqual({
    allowAnonymousDonations: true,
    soundsMuted: true,
    maxMessageLength: 500,
    notificationDuration: 5000,
  });
  const { settings, pricing } = await socket.next('settings_updated');
  expect([settings, pricing]).toEqual([
    expect.objectContaining(saved),
    { conversionRate: 100, starMultiplier: 2 },
  ]);
  expect(settings).not.toHaveProperty('monitorMode');
  expect((await owner.api('GET /api/admin/activity')).activity).toMatchObject([
    { summary: 'Changed mute from off to on' },
  ]);
});

test.each([
  [
    'POST /api/admin/pricing',
    { conversionRate: 0 },
    'Stars per Dollar must be a whole number from 1 to 10,000.',
  ],
  [
    'PUT /api/settings/donations',
    { minDonationCents: 60_000 },
    'The minimum ($600.00) cannot be above the maximum ($500.00).',
  ],
  [
    'POST /api/theme',
    { primaryColor: 'red;}' },
    'Primary colour must be a hex colour, such as #6a1b9a.',
  ],
  [
    'POST /api/theme',
    { fontFamily: 'x;background:url(y)' },
    'Font family must be font names, separated by commas.',
  ],
  ['POST /api/content', {}, 'No changes to save'],
  ['POST /api/filters', { word: '  ' }, 'Filter word is required.'],
  [
    'POST /api/stars/packages',
    { name: 'A', stars: 1, priceCents: 49 },
    'Price (cents) must be a whole number from 50 to 1,000,000.',
  ],
  [
    'POST /api/stars/packages',
    {
      name: 'A',
      stars: 1,
      priceCents: 50,
      startsAt: '2027-01-01T12:00:00Z',
      endsAt: '2027-01-01T13:00:00+02:00',
    },
    'The offer must end after it starts.',
  ],
])('%s refuses %j with its cause', async (call, body, error) => {
  expect(await owner.attempt(call, { body })).toMatchObject({ status: 400, body: { error } });
});

test('the theme and page text are public, and take colours as people type them', async () => {
  await owner.api('POST /api/theme', { body: { primaryColor: ' F0A ', isDarkMode: true } });
  await owner.api('POST /api/content', { body: { hero: { title: '<b>Tonight</b>' } } });
  const { theme, content } = await app.visitor().api('GET /api/public/show');

  expect(theme).toEqual({ ...defaultTheme, primaryColor: '#ff00aa', darkMode: true });
  expect(content).toMatchObject({
    hero: { title: '<b>Tonight</b>' },
    about: { title: 'About Us' },
  });
});

test('any filter word can be added and removed, and a pasted list is split and merged', async () => {
  const odd = ['a/b', '100%', 'two words', 'why?', '..', '%2f', '__proto__'];
  for (const word of odd) await owner.api('POST /api/filters', { body: { word } });
  expect(
    await owner.api('POST /api/filters', { body: { list: 'Spam, eggs\r\n\r\nSPÁM,,why?\n' } }),
  ).toEqual({ words: [...odd, 'spam', 'eggs'], added: 2 });

  for (const word of ['a/b', '100%', 'two words', 'SPAM'])
    await owner.api('DELETE /api/filters/{word}', { params: { word } });
  for (const word of odd.slice(3))
    await owner.api('DELETE /api/filters/{word}', { params: { word: '-' }, query: { word } });
  expect(await owner.api('GET /api/filters')).toEqual({ words: ['eggs'] });
});

test('packages are edited, ordered and deleted, and the starters stay deleted', async () => {
  const ids = async () => (await owner.api('GET /api/admin/packages')).packages.map(({ id }) => id);
  await owner.api('PUT /api/admin/packages/order', { body: { ids: ['encore', 'gone', 'cheer'] } });
  expect(await ids()).toEqual(['encore', 'cheer', 'applause', 'standing-ovation']);
  const edited = await owner.api('PUT /api/stars/packages/{id}', {
    params: { id: 'cheer' },
    body: { priceCents: 600 },
  });
  expect(edited.package).toMatchObject({ name: 'Cheer', stars: 500, priceCents: 600 });

  for (const id of await ids())
    await owner.api('DELETE /api/stars/packages/{id}', { params: { id } });
  expect(await ids()).toEqual([]);
  expect((await owner.api('GET /api/admin/set-up')).setUp).toMatchObject({
    hasPackage: false,
    named: false,
    paymentMode: 'test',
  });
});
