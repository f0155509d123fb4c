import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useApp } from '../../test/use-app';

const webDir = mkdtempSync(join(tmpdir(), 'ovation-web-'));
copyFileSync('frontend/donate.html', join(webDir, 'donate.html'));
afterAll(() => rmSync(webDir, { recursive: true }));

const app = useApp({ webDir });

async function page(path: string): Promise<string> {
  app.host.cdn.cache.clear();
  return (await app.fetch(path)).text();
}

const tagsOf = (html: string) =>
  Object.fromEntries(
    [...html.matchAll(/"og:(\w+)" content="([^"]*)"/g)].map((tag) => tag.slice(1)),
  );

test("a short link has its guest's title and picture, and the plain link the show's", async () => {
  const owner = await app.owner();
  expect(tagsOf(await page('/guest-donate'))).toMatchObject({
    title: 'Our Show',
    image: `${app.url}/link-preview.jpg`,
  });

  const { slug } = await app.hostingGuest({ name: '山田', avatarUrl: '/media/images/y.png' });
  const { show } = await owner.api('GET /api/public/show');
  await owner.api('PATCH /api/admin/shows/{id}', { params: show, body: { title: 'Week 2' } });
  await owner.api('PUT /api/organizations/current', {
    body: { bannerUrl: 'https://example.com/b.png' },
  });
  await owner.api('POST /api/theme', { body: { primaryColor: '#0b7a3b' } });

  expect(tagsOf(await page(`/to/${slug}?fbclid=1`))).toMatchObject({
    title: '山田 · Week 2 · Our Show',
    image: `${app.url}/media/images/y.png`,
    url: `${app.url}/to/${encodeURIComponent(slug)}`,
  });
  const plain = await page('/guest-donate');
  expect(tagsOf(plain)).toMatchObject({
    title: 'Week 2 · Our Show',
    image: 'https://example.com/b.png',
  });
  expect(plain).toMatch(/--ov-primary:#0b7a3b.*<\/head>.*data-fill="title">Week 2</s);
});

test('every text stays text', async () => {
  const owner = await app.owner();
  const text = `"><img src=x> $& $'`;
  const { slug } = await app.hostingGuest({
    name: `Ada ${text}`,
    avatarUrl: 'https://example.com/"><img',
  });
  await owner.api('PUT /api/organizations/current', { body: { name: `</title>${text}` } });
  await owner.api('POST /api/content', { body: { hero: { title: text, subtitle: text } } });

  const html = await page(`/to/${slug}`);
  expect(html).not.toContain('<img');
  expect(html.match(/<\/title>|<\/head>/g)).toHaveLength(2);
  expect(tagsOf(html).description).toBe('&quot;&gt;&lt;img src=x&gt; $&amp; $&#39;');
});

test('an unknown slug, a private draft and an unlisted guest all get the plain page', async () => {
  const owner = await app.owner();
  const create = async (body) => (await owner.api('POST /api/guests', { body })).guest.id;
  const [ada, grace, surprise] = [
    await create({ name: 'Ada' }),
    await create({ name: 'Grace' }),
    await create({ name: 'Surprise', unlisted: true }),
  ];
  await owner.api('POST /api/admin/shows', { body: { title: 'Private', guestIds: [grace] } });
  await owner.api('POST /api/admin/shows', {
    body: { title: 'Finale', guestIds: [ada, surprise], announced: true },
  });

  expect(tagsOf(await page('/to/ADA')).title).toBe('Ada · Finale · Our Show');
  expect(await page(`/to/${ada}`)).toBe(await page('/to/ada'));
  const plain = await page('/guest-donate');
  expect(plain).not.toMatch(/Private|Surprise|Grace/);
  for (const slug of ['', 'nobody', 'grace', 'surprise', surprise, '%3Cscript%3E', '%E3%8'])
    expect(await page(`/to/${slug}`)).toBe(plain);
});

test('it is cached for each slug, under the policy of every other page', async () => {
  const headersOf = async (path: string) => (await app.fetch(path)).headers;
  const visits = [await headersOf('/to/a'), await headersOf('/to/a?x=1'), await headersOf('/to/b')];
  expect(visits.map((headers) => headers.get('x-cache'))).toEqual(['Miss', 'Hit', 'Miss']);
  const file = await headersOf('/donate.html');
  expect(visits[0].get('content-security-policy')).toBe(file.get('content-security-policy'));
  expect(visits[0].get('content-type')).toBe('text/html; charset=utf-8');
});

test('the plain file is served while the route is down', async () => {
  const answer = jest.spyOn(app.host.gateway, 'answer').mockResolvedValue({ status: 503 });
  expect(await page('/to/ada')).toBe(readFileSync('frontend/donate.html', 'utf8'));
  answer.mockRestore();
});

test('a show in another language has no English default in its first screen or preview', async () => {
  await (await app.owner()).api('PUT /api/settings/locale', { body: { language: 'de' } });
  const html = await page('/guest-donate');
  expect(html).toContain('data-fill="title">Our Show</h1>');
  expect(tagsOf(html).description).toBe('Our Show');
});
