import fc from 'fast-check';
import { defaultDesign } from '#shared/defaults';
import { audience, calm, sampleAlert } from '../../../test/overlay/sample-alerts';
import { AlertQueue, COMBO_PLACES } from './alert-queue';
import { browserClock } from './clock';
import { EXIT_MS } from './lane';
import { readingTimeMs } from './pacing';
import { PlayedAlerts } from './played-alerts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function startQueue(defaultDurationMs = 5_000) {
  const pace = { tiers: defaultDesign.tiers, defaultDurationMs };
  const seen = audience();
  let controls = calm;
  let seq = 0;
  const queue = new AlertQueue(browserClock, new PlayedAlerts(), { pace, controls }, () =>
    seen.watch(queue.air),
  );
  return {
    queue,
    seen,
    give: (...gifts) => queue.receive(gifts.map((fields) => sampleAlert(++seq, fields))),
    control(changes) {
      controls = { ...controls, ...changes, version: controls.version + 1 };
      queue.follow({ pace, controls });
    },
  };
}

const hello = { message: 'Hello' };
const keys = (turns) => turns.map(({ key }) => key);
const stayMs = ({ from, until }) => until - from;

describe('a quiet show', () => {
  it('puts a gift on screen in the same tick', () => {
    const { queue, give } = startQueue();
    give(hello);
    expect(queue.air.alert.gift.message).toBe('Hello');
    expect(queue.progress).toEqual({ cursor: 1, played: [], onAirSeq: 1, waiting: 0 });
  });

  it.each([
    [499, 'Cheer', 5_000],
    [500, 'Applause', 7_000],
    [2_000, 'Ovation', 10_000],
  ])('shows %i stars as %s for %i ms, with no message too', (stars, name, durationMs) => {
    const { seen, give } = startQueue();
    give({ stars });
    jest.runAllTimers();
    expect(seen.alerts.map((turn) => [turn.tier.name, stayMs(turn)])).toEqual([[name, durationMs]]);
  });

  it('keeps a long message up until it can be read', () => {
    const { seen, give } = startQueue(1_000);
    give({ message: '👩‍👩‍👧'.repeat(200) });
    jest.runAllTimers();
    expect(stayMs(seen.alerts[0])).toBe(1_500 + 200 * 55);
  });
});

describe('combos', () => {
  it('merge gifts without a message by guest, beside the alert', () => {
    const { queue, give } = startQueue();
    give(hello, {}, { guestId: 'tom' }, { stars: 40, name: 'Ada' });
    give({});
    expect(queue.air.alert.key).toBe(1);
    expect(queue.air.combos).toMatchObject([
      { gift: { guestId: 'maya' }, count: 3, stars: 60, leader: 'Ada', otherSenders: 2 },
      { gift: { guestId: 'tom' }, count: 1, stars: 10, leader: 'Fan 3', otherSenders: 0 },
    ]);
  });

  it('keep rehearsal gifts apart from real ones', () => {
    const { queue, give } = startQueue();
    give({}, {}, { kind: 'test' }, { kind: 'test' });
    expect(queue.air.combos.map(({ gift, count }) => [gift.kind, count])).toEqual([
      ['gift', 2],
      ['test', 2],
    ]);
  });

  it('leave the main lane to a large gift and to a replay', () => {
    const { seen, give } = startQueue();
    give(hello, {}, { stars: 5_000 }, { kind: 'replay' });
    jest.runAllTimers();
    expect(keys(seen.alerts)).toEqual([1, 3, 4]);
  });

  it('give way to a waiting guest even while their own gifts keep coming', () => {
    const { seen, give } = startQueue();
    const favourites = ['a', 'b', 'c'].flatMap((guestId) => [{ guestId }, { guestId }]);
    give(hello, ...favourites, { guestId: 'shy' });
    for (let step = 0; step < 16; step++) {
      jest.advanceTimersByTime(500);
      give(...favourites);
    }
    expect(seen.turns.map(({ gift }) => gift.guestId)).toContain('shy');
  });
});

describe('the controls', () => {
  it('pause lets the alert on air finish and holds the rest', () => {
    const { queue, seen, give, control } = startQueue();
    give(hello, hello);
    control({ paused: true });
    give({}, {});
    jest.runAllTimers();
    expect([keys(seen.turns), queue.air.waiting]).toEqual([[1], 3]);
    control({ paused: false });
    expect([queue.air.alert.key, queue.air.combos[0].count]).toEqual([2, 2]);
  });

  it('skip ends one alert, and the combos only when there is none', () => {
    const { queue, give, control } = startQueue();
    give(hello, {}, {});
    control({ skips: 1 });
    jest.advanceTimersByTime(EXIT_MS);
    expect([queue.air.alert, queue.air.combos.length]).toEqual([null, 1]);
    control({ skips: 2 });
    jest.advanceTimersByTime(EXIT_MS);
    expect(queue.air.combos).toEqual([]);
  });

  it('a skip by number ends that alert or combo, and nothing more when repeated', () => {
    const { queue, give, control } = startQueue();
    give(hello, hello, {}, {});
    control({ droppedSeqs: [1], skippedSeqs: [1] });
    control({ droppedSeqs: [1, 3], skippedSeqs: [1, 3] });
    jest.advanceTimersByTime(EXIT_MS);
    expect(queue.air).toMatchObject({ alert: { key: 2, leaving: false }, combos: [] });
  });

  it('a quick second skip ends the next alert', () => {
    const { queue, give, control } = startQueue();
    give(hello, hello, hello, {}, {});
    expect(queue.progress).toMatchObject({ onAirSeq: 1, nextSeqs: [2, 3, 4] });
    control({ skips: 1 });
    control({ skips: 2 });
    expect(queue.air).toMatchObject({ alert: { key: 3 }, combos: [{ leaving: false }] });
  });

  it('a skip that both counts and names an alert ends only one', () => {
    const { queue, give, control } = startQueue();
    give(hello, hello);
    control({ skips: 1, droppedSeqs: [1] });
    expect(queue.air.alert).toMatchObject({ key: 2, leaving: false });
  });

  it('a skip of one combo ends all three on screen, and not the one that waits', () => {
    const { queue, give, control } = startQueue();
    give(...['a', 'b', 'c', 'd'].flatMap((guestId) => [{ guestId }, { guestId }]));
    control({ droppedSeqs: [1], skippedSeqs: [1] });
    jest.advanceTimersByTime(EXIT_MS);
    control({ muted: true });
    expect(queue.air.combos).toMatchObject([{ gift: { guestId: 'd' }, count: 2, leaving: false }]);
  });

  it('a ban of whoever opened a combo leaves it playing for the others, recounted', () => {
    const { queue, give, control } = startQueue();
    give({ name: 'Troll', stars: 99 }, {}, { name: 'Troll' }, { stars: 20 });
    control({ droppedSeqs: [1, 3] });
    jest.advanceTimersByTime(EXIT_MS);
    expect(queue.air.combos).toMatchObject([
      { count: 2, stars: 30, leader: 'Fan 4', otherSenders: 1, leaving: false },
    ]);
  });

  it('an alert that is being read aloud stays until that ends, or until a skip', () => {
    const { queue, seen, give, control } = startQueue();
    give(hello, hello);
    queue.keep(1, 9_000);
    jest.advanceTimersByTime(9_000 + EXIT_MS);
    queue.keep(1, 60_000);
    queue.keep(2, 60_000);
    expect(stayMs(seen.alerts[0])).toBe(9_000);
    control({ skips: 1 });
    expect(queue.air.alert).toBeNull();
  });

  it('clear empties screen and queue at once, also of alerts still on their way', () => {
    const { queue, give, control } = startQueue();
    give(hello, hello, {}, {});
    control({ clearedThroughSeq: 5 });
    expect(queue.air).toMatchObject({ alert: null, combos: [], waiting: 0 });
    give(hello, hello);
    expect(queue.progress).toEqual({ cursor: 6, played: [], onAirSeq: 6, waiting: 0 });
  });

  it("a ban takes the sender's gifts off the screen, out of combos and out of the queue", () => {
    const { queue, seen, give, control } = startQueue();
    give(hello, hello, hello, { name: 'Troll', stars: 99 }, {});
    control({ droppedSeqs: [1, 3, 4] });
    expect(queue.air.combos).toMatchObject([{ count: 1, leader: 'Fan 5' }]);
    jest.runAllTimers();
    expect([keys(seen.alerts), queue.progress.cursor]).toEqual([[1, 2], 5]);
  });
});

describe('a rush', () => {
  it.each([
    [1, 10],
    [12, 10],
    [12, 2_000],
    [50, 500],
  ])(
    'of 1,000 gifts in 10 s to %i guests, %i stars each, is over in 2 minutes',
    (guests, stars) => {
      const { queue, seen, give } = startQueue();
      const message = 'm'.repeat(40);
      for (let gift = 1; gift <= 1_000; gift++) {
        give({ guestId: `guest-${gift % guests}`, stars, message: gift > 980 ? message : '' });
        jest.advanceTimersByTime(10);
      }
      jest.advanceTimersByTime(110_000);

      expect(queue.air).toMatchObject({ alert: null, combos: [], waiting: 0 });
      expect(queue.progress).toEqual({ cursor: 1_000, played: [], onAirSeq: null, waiting: 0 });
      expect(seen.giftsCounted).toBe(1_000);
      const messages = seen.alerts.filter(({ gift }) => gift.message);
      expect(messages).toHaveLength(20);
      expect(Math.min(...messages.map(stayMs))).toBe(readingTimeMs(message));
    },
  );

  it('of any shape shows every star once, and every message in order for long enough', () => {
    const gift = fc.record({
      guestId: fc.constantFrom('a', 'b', 'c', 'd', 'e'),
      stars: fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 5_000 })),
      message: fc.oneof(fc.constant(''), fc.string({ maxLength: 200 })),
    });
    const step = fc.record({
      gifts: fc.array(gift, { maxLength: 8 }),
      waitMs: fc.nat(6_000),
      paused: fc.boolean(),
    });
    const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const { queue, seen, give, control } = startQueue();
      for (const { gifts, waitMs, paused } of steps) {
        control({ paused });
        give(...gifts);
        expect(queue.air.combos.length).toBeLessThanOrEqual(COMBO_PLACES);
        jest.advanceTimersByTime(waitMs);
      }
      control({ paused: false });
      jest.runAllTimers();

      const sent = steps.flatMap(({ gifts }) => gifts);
      const stars = (list) => list.reduce((sum, each) => sum + each.stars, 0);
      const texts = (list) => list.map(({ message }) => message).filter(Boolean);
      expect([seen.giftsCounted, stars(seen.turns)]).toEqual([sent.length, stars(sent)]);
      expect(texts(seen.alerts.map((turn) => turn.gift))).toEqual(texts(sent));
      expect(seen.turns.filter((turn) => stayMs(turn) < readingTimeMs(turn.gift.message))).toEqual(
        [],
      );
      expect(queue.progress).toMatchObject({ cursor: sent.length, played: [], waiting: 0 });
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});
