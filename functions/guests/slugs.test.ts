import { times } from '../../test/books';
import { addGuests } from '../../test/shows';
import { useApp } from '../../test/use-app';
import { slugOf } from './slugs';

const app = useApp();

test.each([
  ['Zoë O’Brien-Smith', 'zoe-obrien-smith'],
  ['Søren Weiß', 'soren-weiss'],
  ['山田　だいすけ', '山田-だいすけ'],
  ['Андрей', 'андрей'],
  ['../a?b#c', 'a-b-c'],
  ['🎉❤️', 'guest'],
  [`${'a'.repeat(29)} b`, 'a'.repeat(29)],
])('%s has the link %s', (name, slug) => expect(slugOf(name)).toBe(slug));

test('namesakes get different links, which outlast a rename and are never given out again', async () => {
  const owner = await app.owner();
  const add = async () => (await owner.api('POST /api/guests', { body: { name: 'Ada' } })).guest;
  const [first, second] = (await times(2, add)).sort((a, b) => a.slug.length - b.slug.length);
  expect([first.slug, second.slug]).toEqual(['ada', 'ada-2']);

  await owner.api('PUT /api/guests/{id}', { params: { id: first.id }, body: { name: 'Grace' } });
  await owner.api('DELETE /api/guests/{id}', { params: { id: second.id } });
  await add();
  expect((await owner.api('GET /api/guests')).guests).toMatchObject([
    { name: 'Ada', slug: 'ada-3' },
    { id: first.id, name: 'Grace', slug: 'ada' },
  ]);
});

test("no guest's link is the word for the whole panel or the show", async () => {
  const guests = await addGuests(app, 'Panel', 'Show');
  expect(guests.map(({ slug }) => slug)).toEqual(['panel-2', 'show-2']);
});

test('an import of many namesakes gives each a link of their own', async () => {
  const owner = await app.owner();
  const guests = Array.from({ length: 60 }, (_, index) => ({
    name: 'Sam',
    email: `${index}@example.com`,
  }));
  await owner.api('POST /api/guests/import', { body: { guests } });
  const slugs = (await owner.api('GET /api/guests')).guests.map(({ slug }) => slug);
  expect(new Set(slugs).size).toBe(60);
  expect(slugs.filter((slug) => !slug.startsWith('sam'))).toEqual([]);
});
