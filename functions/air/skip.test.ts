import { useApp } from '../../test/use-app';

const app = useApp();
let owner, query;

const report = (source, body) =>
  app.visitor().api('PUT /api/overlay/sources/{source}', { params: { source }, query, body });
const air = () => owner.api('GET /api/monitor/air');
const control = async (action, body?) =>
  (await owner.api('POST /api/monitor/air/{action}', { params: { action }, body })).controls;
const counts = async () => [
  (await air()).waiting,
  (await owner.api('GET /api/shows/loose-ends')).queued,
];

async function sendMessages(count) {
  const guest = await app.hostingGuest();
  const fan = await app.as('viewer', { stars: 100 });
  for (let sent = 0; sent < count; sent++)
    await fan.api('POST /api/stars/send', { body: { guestId: guest.id, stars: 1, message: 'Hi' } });
  await app.idle();
}

beforeEach(async () => {
  owner = await app.owner();
  query = { key: (await app.overlay()).key };
});

afterEach(() => jest.restoreAllMocks());

describe('with one source ahead of the other', () => {
  beforeEach(async () => {
    await sendMessages(4);
    await report('ahead', { cursor: 2, onAirSeq: 2, nextSeqs: [3, 4] });
    await report('behind', { cursor: 1, onAirSeq: 1, nextSeqs: [2, 3, 4] });
  });

  test('staff see the oldest alert on any screen, and the next as soon as they skip it', async () => {
    expect((await air()).sources).toMatchObject([
      { name: 'behind', onAir: { seq: 1 }, nextSeqs: [2, 3, 4], waiting: 3 },
      { name: 'ahead', onAir: { seq: 2 }, waiting: 2 },
    ]);
    const [controls] = await Promise.all([
      control('skip', { seq: 1 }),
      control('skip', { seq: 1 }),
    ]);
    expect(controls).toMatchObject({ skips: 0, droppedSeqs: [1], skippedSeqs: [1] });
    expect((await air()).sources.map(({ onAir }) => onAir.seq)).toEqual([2, 2]);
  });

  test('two presses of a Stream Deck at once end two alerts', async () => {
    const request = {
      params: { action: 'skip' },
      query: await owner.api('POST /api/admin/control-key'),
    };
    await Promise.all([1, 2].map(() => app.visitor().api('POST /api/control/{action}', request)));
    expect((await air()).controls).toMatchObject({ skips: 2, droppedSeqs: [1, 2] });
  });

  test('a second press while paused takes nothing out of the queue', async () => {
    await report('ahead', { cursor: 2 });
    for (const action of ['pause', 'skip']) await control(action);
    expect((await control('skip')).droppedSeqs).toEqual([1]);
  });
});

test('three messages wait while the overlay is closed', async () => {
  await report('main', { cursor: 0 });
  await sendMessages(3);
  expect(await counts()).toEqual([3, 3]);

  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  expect(await air()).toMatchObject({ waiting: 3, sources: [{ connected: false, waiting: 3 }] });
});

test('three messages wait when no overlay has ever connected, less those withdrawn', async () => {
  await sendMessages(3);
  expect(await counts()).toEqual([3, 3]);
  await control('skip', { seq: 2 });
  await control('skip', { seq: 99 });
  expect(await counts()).toEqual([2, 2]);
  await control('clear');
  expect(await counts()).toEqual([0, 0]);
});
