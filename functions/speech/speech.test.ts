import { findObject } from '../services/bucket';
import { useApp } from '../../test/use-app';
import { speechKey } from './record';

const app = useApp();
let owner, fan, guest, query, polly;

const configure = (speech) => owner.api('PUT /api/admin/sounds', { body: { speech } });
const control = (action, body?) =>
  owner.api('POST /api/monitor/air/{action}', { params: { action }, body });
const ask = (seq) =>
  app.visitor().attempt('GET /api/overlay/alerts/{seq}/speech', { params: { seq }, query });
const statusOf = async (seq) => (await ask(seq)).status;
const spoken = () => polly.spoken.map(({ text }) => text);
const use = async () => (await owner.api('GET /api/monitor/air')).speechUse;

async function give(message, stars = 10) {
  await fan.api('POST /api/stars/send', { body: { guestId: guest.id, stars, message } });
  await app.idle();
}

beforeEach(async () => {
  ({ polly } = app.host);
  owner = await app.owner();
  guest = await app.hostingGuest();
  fan = await app.as('viewer', { stars: 1_000 });
  query = { key: (await app.overlay()).key };
  await configure({ enabled: true, minStars: 10 });
});

afterEach(() => jest.restoreAllMocks());

test('a message is read once, however many sources ask at once and if it is replayed', async () => {
  await give('Good evening');
  expect(spoken()).toEqual([]);
  polly.faults.latencyMs = 200;
  const replies = await Promise.all([1, 1, 1, 1, 1].map(ask));
  expect(replies.map(({ status }) => status)).toEqual([302, 302, 302, 302, 302]);
  await owner.api('POST /api/monitor/replay', { body: { seq: 1 } });
  await app.idle();
  expect(await statusOf(2)).toBe(302);

  expect(polly.spoken).toEqual([{ text: 'Good evening', voiceId: 'Joanna' }]);
  expect(await use()).toEqual({ usedLength: 12, showLength: 50_000, problem: null });
  const audio = await fetch(replies[0].headers.get('location'));
  const bytes = Buffer.from(await audio.arrayBuffer());
  expect([audio.headers.get('content-type'), bytes.toString('latin1', 8, 12)]).toEqual([
    'audio/wav',
    'WAVE',
  ]);
  expect(bytes.length).toBeGreaterThan(16_000);
});

test("its file is private, is found by the gift's id, and expires", async () => {
  await give('Good evening');
  const url = new URL((await ask(1)).headers.get('location'));
  const key = speechKey((await app.alerts())[0].id);
  expect(await findObject(key)).toBeDefined();
  expect((await fetch(url.origin + url.pathname)).status).toBe(403);
  expect(url.searchParams.get('X-Amz-Expires')).toBe('75');
  await app.host.bucket.expire(0);
  expect(await findObject(key)).toBeUndefined();
});

test('only what airs is read, without its masks, also one added after the audio was made', async () => {
  await owner.api('POST /api/filters', { body: { word: 'turnip' } });
  await give('a turnip and a parsnip');
  await give('turnip!');
  expect([await statusOf(1), await statusOf(2)]).toEqual([302, 404]);
  await owner.api('POST /api/filters', { body: { word: 'parsnip' } });
  await give('see https://prizes.example/win now');
  for (const seq of [1, 3]) await ask(seq);
  expect(spoken()).toEqual(['a and a parsnip', 'a and a', 'see now']);
});

test('nothing is read below the amount, while off or muted, or once skipped or cleared', async () => {
  await give('Too small', 9);
  for (const message of ['', 'Skipped', 'Other']) await give(message);
  await control('skip', { seq: 3 });
  const statuses = await Promise.all([1, 2, 3, 99].map(statusOf));
  await control('mute');
  statuses.push(await statusOf(4));
  await control('unmute');
  await configure({ enabled: false });
  statuses.push(await statusOf(4));
  await configure({ enabled: true });
  await control('clear');
  statuses.push(await statusOf(4));
  expect([statuses, spoken()]).toEqual([Array(7).fill(404), []]);
});

test('a held gift is read only once it is approved with its text', async () => {
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  for (const message of ['Rejected', 'Stripped', 'Approved']) await give(message);
  expect(await statusOf(1)).toBe(404);
  const [a, b, c] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
  await owner.api('POST /api/monitor/reject/{id}', { params: a });
  await owner.api('POST /api/monitor/approve/{id}', { params: b, body: { withoutText: true } });
  await owner.api('POST /api/monitor/approve/{id}', { params: c });
  await app.idle();
  await Promise.all([1, 2, 3].map(ask));
  expect(spoken()).toEqual(['Approved']);
});

test('a ban stops speech that is already made, and speech that is being made', async () => {
  await give('Made');
  await give('In hand');
  expect(await statusOf(1)).toBe(302);
  const answer = polly.answer.bind(polly);
  jest.spyOn(polly, 'answer').mockImplementationOnce(async (request) => {
    await owner.api('POST /api/monitor/bans', { body: { seq: 1 } });
    return answer(request);
  });
  expect([await statusOf(2), await statusOf(1)]).toEqual([404, 404]);
});

test('a long message is cut at a word, and stacked marks count as Polly bills them', async () => {
  await configure({ maxLength: 20 });
  await give('The quick brown assistant jumps');
  await give(`x${'\u20d0'.repeat(10)}`.repeat(30));
  for (const seq of [1, 2]) await ask(seq);
  expect(spoken()[0]).toBe('The quick brown');
  expect([...spoken()[1]].length).toBeLessThanOrEqual(20);
});

test("a show's cap holds when alerts are asked for at once, and staff are told", async () => {
  await configure({ showLength: 25 });
  for (const digit of '1234') await give(`Message ${digit}!`);
  const statuses = await Promise.all([1, 2, 3, 4].map(statusOf));
  expect(statuses.toSorted()).toEqual([302, 302, 409, 409]);
  await ask(statuses.indexOf(409) + 1);
  expect(await use()).toEqual({ usedLength: 20, showLength: 25, problem: 'cap' });

  await owner.api('POST /api/shows/end');
  expect(await statusOf(statuses.indexOf(409) + 1)).toBe(409);
  await app.hostingGuest();
  expect(await use()).toMatchObject({ usedLength: 0, problem: null });
});

test('a refusal by Polly costs nothing, is shown to staff, and is tried again later', async () => {
  await give('Good evening');
  polly.faults.fail(500);
  expect((await ask(1)).body.code).toBe('speech_failed');
  polly.faults.clear();
  expect([await statusOf(1), await use()]).toMatchObject([
    409,
    { usedLength: 0, problem: 'failure' },
  ]);

  const now = Date.now.bind(Date);
  jest.spyOn(Date, 'now').mockImplementation(() => now() + 6_000);
  expect([await statusOf(1), await use()]).toMatchObject([302, { usedLength: 12, problem: null }]);
});

test("the voice follows the show's language, and can be tried while speech is off", async () => {
  await configure({ enabled: false });
  for (const language of ['en', 'de', 'es', 'fr', 'pt', 'ja']) {
    await owner.api('PUT /api/settings/locale', { body: { language } });
    for (const voice of ['female', 'male'])
      await owner.api('POST /api/admin/sounds/sample', { body: { voice } });
  }
  expect(polly.spoken.map(({ voiceId }) => voiceId).join(' ')).toBe(
    'Joanna Matthew Vicki Hans Lupe Miguel Lea Mathieu Camila Ricardo Mizuki Takumi',
  );
});
