import fc from 'fast-check';
import { defaultDesign, defaultOverlaySettings } from '#shared/defaults';
import { audience, calm, sampleAlert } from '../../../test/overlay/sample-alerts';
import { ApiError } from '../../base/api-error';
import { browserClock } from '../queue/clock';
import { readAddress } from './server';
import { Source } from './source';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const wait = (ms) => jest.advanceTimersByTimeAsync(ms);
const hello = { message: 'Hello' };

/** A source behind a line that loses, repeats and delays what it is told to. */
function faultyLine() {
  const line = { feed: [], expiredThrough: 0, controls: calm, failure: null, saves: 0 };
  const seen = audience();
  let saved, bookmark, listener, source;
  let page = 0;

  const call = (answer) => async (argument) => {
    if (line.failure) throw new ApiError('Refused', line.failure, 'fault');
    const reply = answer(argument);
    await new Promise((resolve) => setTimeout(resolve, 80));
    return reply;
  };
  const server = {
    readState: call(() => ({
      design: defaultDesign,
      settings: defaultOverlaySettings,
      controls: line.controls,
      totals: { version: 0, guests: {} },
      lastSeq: line.feed.length,
    })),
    readFeed: call((after) => {
      const alerts = line.feed.slice(Math.max(after, line.expiredThrough)).slice(0, 4);
      const cursor = alerts.at(-1)?.seq ?? line.feed.length;
      return { alerts, cursor, more: cursor < line.feed.length };
    }),
    openSource: call(() => (saved ??= { cursor: line.feed.length, played: [] })),
    saveProgress: call((progress) => {
      line.saves++;
      saved = progress;
      return line.feed.length;
    }),
    listen(_, heard) {
      listener = heard;
      return () => (listener = undefined);
    },
  };

  return Object.assign(line, {
    seen,
    server,
    saved: () => saved,
    socket: () => listener,
    add(...gifts) {
      const alerts = gifts.map((fields, index) =>
        sampleAlert(line.feed.length + index + 1, fields),
      );
      line.feed.push(...alerts);
      return alerts;
    },
    push: (alerts) => listener?.onEvent({ type: 'alerts', alerts }),
    async load({ storage = true } = {}) {
      source?.stop();
      const thisPage = ++page;
      const mark = {
        read: () => (storage ? bookmark : null),
        readLatest: () => line.latest,
        write: (at) => (bookmark = at),
      };
      const draw = (picture) => {
        line.picture = picture;
        if (picture) seen.watch(picture.air, thisPage);
      };
      source = line.source = new Source(server, browserClock, mark, draw, async () => line.isLed);
      source.start();
      await wait(500);
    },
  });
}

async function connected() {
  const line = faultyLine();
  await line.load();
  line.socket().onOpen();
  await wait(500);
  return line;
}

const played = (line) => line.seen.alerts.map(({ key }) => key);

it('starts a new source at the present, and polls while it has no socket', async () => {
  const line = faultyLine();
  line.add(hello, hello);
  await line.load();
  line.add(hello);
  await wait(2_500);
  expect([played(line), line.picture.link]).toEqual([[3], 'polling']);
});

it('reads the feed on a gap', async () => {
  const line = await connected();
  line.add(hello);
  line.push(line.add(hello));
  await wait(9_000);
  expect(played(line)).toEqual([1, 2]);
});

it('learns from its heartbeat of a last push that never came', async () => {
  const line = await connected();
  line.add(hello);
  await wait(10_000);
  expect(played(line)).toEqual([1]);
});

it('moves past alerts that expired while it was away', async () => {
  const line = await connected();
  line.add(hello, hello, hello);
  line.expiredThrough = 2;
  await wait(12_000);
  expect([played(line), line.saved().cursor]).toEqual([[3], 3]);
});

it('obeys a clear that was made while it was away', async () => {
  const line = await connected();
  line.failure = 503;
  line.socket().onClose();
  line.add(hello, hello, hello);
  line.controls = { ...calm, version: 1, clearedThroughSeq: 2 };
  await wait(5_000);
  line.failure = null;
  await wait(5_000);
  expect(played(line)).toEqual([3]);
});

it("goes on from the server's record on another machine", async () => {
  const line = await connected();
  line.push(line.add(hello, hello, {}, {}));
  await wait(1_000);
  await line.load({ storage: false });
  await wait(10_000);
  expect([played(line), line.seen.giftsCounted]).toEqual([[1, 2], 4]);
});

it('still plays when the server refuses to record another source', async () => {
  const line = faultyLine();
  const refuse = () => Promise.reject(new ApiError('Too many sources', 409, 'limit'));
  Object.assign(line.server, { openSource: refuse, saveProgress: refuse });
  await line.load();
  line.push(line.add(hello));
  expect(played(line)).toEqual([1]);
});

describe('a page that OBS hides', () => {
  const hidden = { shown: false, leads: false };
  const onStream = { shown: true, leads: true };

  it('holds its alerts, says that it is idle, and plays the rest when it is back', async () => {
    const line = await connected();
    line.push(line.add(hello, hello));
    line.source.setPresence(hidden);
    line.push(line.add(hello));
    await wait(60_000);
    expect([played(line), line.picture.air.alert]).toEqual([[1], null]);
    expect(line.saved()).toMatchObject({ cursor: 1, onAirSeq: null });
    line.source.setPresence(onStream);
    await wait(20_000);
    expect(played(line)).toEqual([1, 2, 3]);
  });

  it('leaves reporting to the page that leads, and repeats nothing that it played', async () => {
    const line = await connected();
    line.isLed = true;
    line.source.setPresence(hidden);
    await wait(1_000);
    const { saves } = line;
    line.push(line.add(hello, hello, hello));
    line.latest = { cursor: 2, played: [] };
    await wait(60_000);
    expect(line.saves).toBe(saves);
    line.source.setPresence(onStream);
    await wait(20_000);
    expect(played(line)).toEqual([3]);
  });

  it('loses nothing that it played only in the preview', async () => {
    const line = await connected();
    line.source.setPresence({ shown: true, leads: false });
    line.push(line.add(hello));
    await wait(20_000);
    line.source.setPresence(onStream);
    await wait(1_000);
    expect(line.picture.air.alert.key).toBe(1);
  });
});

it('saves a rush about once a second', async () => {
  const line = await connected();
  for (let gift = 0; gift < 1_000; gift++) {
    line.push(line.add({}));
    await wait(10);
  }
  expect(line.saves).toBeLessThan(16);
});

it('goes blank and silent for good when its key is refused', async () => {
  const line = await connected();
  line.failure = 401;
  line.socket().onClose();
  await wait(500);
  line.failure = null;
  line.add(hello);
  await wait(120_000);
  expect([line.picture, line.socket(), jest.getTimerCount()]).toEqual([null, undefined, 0]);
});

it('plays everything once and in order, whatever the line does', async () => {
  const step = fc.record({
    gifts: fc.array(fc.constantFrom(hello, {}, { guestId: 'tom' }), { maxLength: 5 }),
    delivery: fc.constantFrom('once', 'twice', 'late', 'lost'),
    upset: fc.constantFrom('none', 'none', 'open', 'close', 'outage', 'reload'),
    waitMs: fc.oneof(fc.nat(150), fc.nat(5_000)),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 20, size: 'max' }), async (run) => {
    jest.clearAllTimers();
    const line = await connected();
    for (const { gifts, delivery, upset, waitMs } of run) {
      const alerts = line.add(...gifts);
      if (delivery === 'once' || delivery === 'twice') line.push(alerts);
      if (delivery === 'twice' || delivery === 'late') setTimeout(line.push, 700, alerts);
      line.failure = upset === 'outage' ? 503 : null;
      if (upset === 'open') line.socket()?.onOpen();
      if (upset === 'close') line.socket()?.onClose();
      if (upset === 'reload') await line.load();
      await wait(waitMs);
    }
    line.failure = null;
    do await wait(15_000);
    while (line.picture.air.waiting > 0);
    await wait(2_000);

    const withText = (alerts) => alerts.filter(({ message }) => message).map(({ seq }) => seq);
    expect(withText(line.seen.alerts.map(({ gift }) => gift))).toEqual(withText(line.feed));
    expect(line.seen.giftsCounted).toBe(line.feed.length);
    expect(line.saved()).toMatchObject({ cursor: line.feed.length, played: [] });
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
}, 120_000);

it.each([
  ['?key=k', { key: 'k', source: 'main', muted: false }],
  ['?key=k%20&source=%20Stage%20Left&muted=1', { key: 'k', source: 'stage left', muted: true }],
  ['?key=k&source=&muted=TRUE', { key: 'k', source: 'main', muted: true }],
  ['?key=k&muted=0', { key: 'k', source: 'main', muted: false }],
])('reads the address %s', (search, address) => {
  expect(readAddress(search)).toEqual({ scene: '', ...address });
});
