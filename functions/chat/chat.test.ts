import { give, times } from '../../test/books';
import { useApp } from '../../test/use-app';

const app = useApp();
const TOPICS = ['score', 'link', 'goal', 'round'];

async function say(topic) {
  await app.idle();
  app.host.cdn.cache.clear();
  return (await app.fetch(`/api/public/text/${topic}`)).text();
}

async function goLive(guests, more = {}) {
  const owner = await app.owner();
  const ids = await times(guests.length, async (seat) => {
    const { guest } = await owner.api('POST /api/guests', { body: { name: guests[seat] } });
    return guest.id;
  });
  const body = { title: 'Secret episode', guestIds: ids, goalStars: 2_000, ...more };
  const { show } = await owner.api('POST /api/admin/shows', { body });
  const sides = ids.slice(0, 2).map((id) => ({ guestIds: [id] }));
  return {
    ids,
    start: () => owner.api('POST /api/admin/shows/{id}/start', { params: { id: show.id } }),
    startRound: () => owner.api('POST /api/monitor/rounds', { body: { sides, seconds: 600 } }),
  };
}

test('each topic is a cached line of plain text, and a draft shows in none', async () => {
  const { ids, start, startRound } = await goLive(['Ada', 'Ben']);
  expect(await times(4, (index) => say(TOPICS[index]))).toEqual([
    'Nobody is on air right now.',
    `Send a tip: ${app.url}/guest-donate`,
    'There is no goal right now.',
    'No round is on right now.',
  ]);

  await start();
  await startRound();
  await give(await app.as('viewer', { stars: 1_500 }), { id: ids[1] }, 1_500);
  expect(await say('score')).toBe('Score: Ben 1,500 · Ada 0');
  expect(await say('goal')).toMatch(/^Goal: 1,500 \/ 2,000 stars \(75%\)/);
  expect(await say('round')).toMatch(/^Round: \d+:\d\d left \| Ben 1,500 · Ada 0$/);
  const { headers } = await app.fetch('/api/public/text/score');
  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(headers.get('cache-control')).toContain('s-maxage=2');
  expect((await app.fetch('/api/public/text/drafts')).status).toBe(400);

  await (await app.owner()).api('PUT /api/settings/locale', { body: { language: 'de' } });
  expect(await say('score')).toBe('Punktestand: Ben 1.500 · Ada 0');
});

test('no name can make a reply a command, a second line, a variable or too long', async () => {
  const long = Array.from({ length: 8 }, (_, seat) => `${seat}${'出演者'.repeat(19)}`);
  const { start, startRound } = await goLive(['/ban\u2028you', '!raid $(user) ${x}', ...long]);
  await start();
  await startRound();
  for (const topic of TOPICS) {
    const line = await say(topic);
    expect(line).toMatch(/^\p{L}.*$/u);
    expect(line).not.toMatch(/\$[({]/);
    expect([line.length <= 200, Buffer.byteLength(line) < 400]).toEqual([true, true]);
  }
  expect(await say('score')).toMatch(/^Score: \/ban you 0 · .* …$/);
});
